"""A job for a worker. It stands apart from the others, since segno is slow to import and seldom needed."""

import segno

from dicehall.language.refusals import BadInput
from dicehall.language.text import t
from dicehall.table import World

LONGEST_QR_TEXT = 1000


def draw_a_qr_code(text: object, world: World) -> str:
    """Return a QR code as the data URL of an SVG image."""
    if not isinstance(text, str) or not 0 < len(text.encode()) <= LONGEST_QR_TEXT:
        raise BadInput(t('A QR code needs a "text" of 1 to {most} bytes.', most=LONGEST_QR_TEXT))
    return segno.make_qr(text, error="m").svg_data_uri(scale=8, light="#fff")
