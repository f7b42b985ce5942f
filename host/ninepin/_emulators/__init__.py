"""`ninepin gamepad`: pads as system gamepads, and the set-ups that emulators need for them."""
