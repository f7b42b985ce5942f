# make: build every image into $(BUILD). make ship: copy them into the package.
# make pc: build the core for this machine, with modelled pads on PC_BOARD's sockets.
# make check: lint, and compare with what is shipped. An image is BOARD or BOARD-BAUD.
BUILD ?= build
PC_BOARD ?= mega
PYTHON ?= python3
CLANG_FORMAT ?= $(firstword $(wildcard ../.venv/bin/clang-format) clang-format)

DATA := ../host/ninepin/data
BOARDS := $(sort $(basename $(notdir $(wildcard $(DATA)/*.toml))))
NATIVE_USB := $(basename $(notdir $(shell grep -l '^native_usb = true' $(DATA)/*.toml)))
IMAGES ?= $(BOARDS) $(addsuffix -115200,$(filter-out stimulus $(NATIVE_USB),$(BOARDS)))
PAD_MODEL := ../hw_tests/ninepin_hwtests/simulator/shim
GAMEPADS := $(sort $(wildcard core/gamepad/*.c))
CORE := $(filter-out $(GAMEPADS),$(sort $(wildcard core/*.c core/*/*.c)))
BRIDGE := $(CORE) $(sort $(wildcard ports/avr/*.c))
USB_BRIDGE := $(CORE) $(GAMEPADS) ports/avr/storage.c ports/avr/timer.c $(sort $(wildcard ports/avr_usb/*.c))
STIMULUS := core/clock.c core/link/command.c core/link/frame.c ports/avr/timer.c ports/avr/uart.c \
	$(sort $(wildcard stimulus/*.c))
ALL_C := $(sort $(wildcard core/*.[ch] core/*/*.[ch] ports/*/*.[ch] stimulus/*.[ch] fuzz/*.[ch]))
SHIPPING_COMPILER := 5.4.0
COMPILER = $(shell avr-gcc -dumpversion)
PINNED_FORMATTER = $(shell sed -n 's/.*"clang-format==\(.*\)".*/\1/p' ../pyproject.toml)

# A board's own name may have a hyphen in it.
baud = $(if $(filter $*,$(BOARDS)),,$(lastword $(subst -, ,$*)))
board = $(if $(baud),$(*:-$(baud)=),$*)
mcu = $(shell sed -n 's/^mcu = "\(.*\)"/\1/p' $(DATA)/$(board).toml)
native_usb = $(filter $(board),$(NATIVE_USB))
sources = $(if $(filter stimulus,$(board)),$(STIMULUS),$(if $(native_usb),$(USB_BRIDGE),$(BRIDGE)))
# The link fails if the image would reach the bootloader, or its variables the bootloader's key.
USB_LIMITS := -Wl,--defsym=__TEXT_REGION_LENGTH__=28672,--defsym=__DATA_REGION_LENGTH__=0x700
# Flash is short on this chip, and these three save well over a kilobyte of it. A later compiler's code is
# larger, and fits only when it is optimized for size.
USB_FLAGS = -mrelax -fno-reorder-blocks -fno-tree-pre $(if $(filter $(SHIPPING_COMPILER),$(COMPILER)),,-Os) $(USB_LIMITS)

WARNINGS := -Wall -Wextra -Werror -Wshadow -Wundef -Wstrict-prototypes
CFLAGS := -std=gnu11 -O2 -flto -fshort-enums -mstrict-X $(WARNINGS) -Icore -Iports/avr
# Without this avr-gcc 14.2, as in Debian 13, crashes where it takes one bit from a port's register.
CFLAGS += $(if $(filter 14.%,$(COMPILER)),-fno-ssa-phiopt)
CPPCHECK := cppcheck --quiet --error-exitcode=1 --enable=warning,style,portability --platform=avr8 \
	--suppress=clarifyCalculation --suppress=normalCheckLevelMaxBranches \
	"-DEMPTY_INTERRUPT(vector)=" "-DISR(vector,...)=void vector()" -DPROGMEM= \
	-D__AVR__ -Icore -Iports/avr

all: $(IMAGES:%=$(BUILD)/%.hex)

$(BUILD)/%.hex: $(BUILD)/%.elf
	avr-objcopy -O ihex -j .text -j .data $< $@

$(BUILD)/%.elf: $(BUILD)/%/board.h $(ALL_C) Makefile
	avr-gcc -mmcu=$(mcu) $(CFLAGS) $(if $(native_usb),$(USB_FLAGS)) -I$(BUILD)/$* -o $@ $(sources)
	@! avr-nm $@ | grep -qw malloc || { echo "The firmware must not use the heap."; exit 1; }

$(BUILD)/%/board.h: $(wildcard $(DATA)/*.toml $(DATA)/usb/identity.toml) tools/board_header.py
	mkdir -p $(@D)
	$(PYTHON) tools/board_header.py $(DATA)/$(board).toml $(baud) > $@

pc: $(BUILD)/pc.so

$(BUILD)/pc.so: $(BUILD)/$(PC_BOARD)/board.h $(ALL_C) $(PAD_MODEL)/circuit.c Makefile
	$(CC) -std=c11 -O1 -shared -fPIC -fsanitize=undefined -fno-sanitize-recover $(WARNINGS) \
		-Icore -Iports/pc -include $< -I$(PAD_MODEL) -o $@ \
		$(CORE) $(GAMEPADS) $(wildcard ports/pc/*.c) $(PAD_MODEL)/circuit.c

ship: all
	cp $(IMAGES:%=$(BUILD)/%.hex) $(DATA)/

footprint: all
	@$(PYTHON) tools/footprint.py $(IMAGES:%=$(BUILD)/%.elf)

formatter:
	@$(CLANG_FORMAT) --version | grep -qwF "$(PINNED_FORMATTER)" || { \
		echo "The C is laid out by clang-format $(PINNED_FORMATTER). scripts/test installs it."; exit 1; }

format: formatter
	$(CLANG_FORMAT) -i $(ALL_C)

check: all pc formatter
	$(CLANG_FORMAT) --dry-run --Werror $(ALL_C)
	$(CPPCHECK) -I$(BUILD)/mega core ports/avr stimulus
	$(CPPCHECK) -I$(BUILD)/micro ports/avr_usb
	@if [ "$(COMPILER)" = $(SHIPPING_COMPILER) ]; then \
		for image in $(IMAGES:=.hex); do \
			cmp $(BUILD)/$$image $(DATA)/$$image || { echo "It is stale: run make ship."; exit 1; }; \
		done; \
		echo "The shipped images match their source."; \
	else \
		echo "Not compared: the shipped images come from avr-gcc $(SHIPPING_COMPILER)."; \
	fi

clean:
	rm -rf build

.PHONY: all pc ship footprint formatter format check clean
.SECONDARY:
.DELETE_ON_ERROR:
