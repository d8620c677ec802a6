"""The built module, in Chromium, on a stand-in for Foundry."""
