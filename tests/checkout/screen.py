"""Reads a page as a camera would."""

import binascii
import io

import zxingcpp
from PIL import Image
from playwright.sync_api import Page

from harness.browser import assert_accessible

# A small phone. Each has at least two pixels to a CSS pixel.
SMALL_PHONE = {"viewport": {"width": 360, "height": 740}, "device_scale_factor": 2}
QR, CODE_128, ITF = zxingcpp.BarcodeFormat.QRCode, zxingcpp.BarcodeFormat.Code128, zxingcpp.BarcodeFormat.ITF


def scan(page: Page) -> list[tuple[zxingcpp.BarcodeFormat, str]]:
    picture = Image.open(io.BytesIO(page.screenshot(full_page=True)))
    return [(found.format, found.text) for found in zxingcpp.read_barcodes(picture)]


def has_right_crc(br_code: str) -> bool:
    return br_code[-8:] == f"6304{binascii.crc_hqx(br_code[:-4].encode(), 0xFFFF):04X}"


def assert_usable(page: Page) -> None:
    """Of the page, or of the widget's frame in it."""
    for frame in page.frames:
        assert frame.evaluate("document.documentElement.scrollWidth <= document.documentElement.clientWidth")
    assert_accessible(page.frames[-1])
