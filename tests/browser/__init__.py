"""The screens, in Chromium against a real server."""
