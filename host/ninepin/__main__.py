"""`python -m ninepin`."""

from ninepin._cli import main

main()
