from usb_bed import bed

__all__ = ["bed"]
