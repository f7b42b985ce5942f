# make: build into $(BUILD). make ship: copy the image into the package. make check: lint and compare.
BOARD ?= mega
BUILD ?= build/$(BOARD)
PYTHON ?= python3

DATA := ../host/ninepin/data
PIN_MAP := $(DATA)/$(BOARD).toml
MCU := $(shell sed -n 's/^mcu = "\(.*\)"/\1/p' $(PIN_MAP))
SOURCES := $(sort $(wildcard core/*.c avr/*.c))
HEADERS := $(sort $(wildcard core/*.h avr/*.h))
IMAGE := $(BUILD)/$(BOARD).hex
SHIPPING_COMPILER := 5.4.0

WARNINGS := -Wall -Wextra -Werror -Wshadow -Wundef -Wstrict-prototypes
CFLAGS := -std=gnu11 -O2 -flto -fshort-enums $(WARNINGS) -Icore -I$(BUILD)

$(IMAGE): $(BUILD)/$(BOARD).elf
	avr-objcopy -O ihex -j .text -j .data $< $@

$(BUILD)/$(BOARD).elf: $(SOURCES) $(HEADERS) $(BUILD)/board.h Makefile
	avr-gcc -mmcu=$(MCU) $(CFLAGS) -o $@ $(SOURCES)
	@! avr-nm $@ | grep -qw malloc || { echo "The firmware must not use the heap."; exit 1; }
	@avr-size $@

$(BUILD)/board.h: $(PIN_MAP) tools/board_header.py
	mkdir -p $(BUILD)
	$(PYTHON) tools/board_header.py $< > $@

ship: $(IMAGE)
	cp $< $(DATA)/

format:
	clang-format -i $(SOURCES) $(HEADERS)

check: $(IMAGE)
	clang-format --dry-run --Werror $(SOURCES) $(HEADERS)
	cppcheck --quiet --error-exitcode=1 --enable=warning,style,portability --platform=avr8 \
		--suppress=clarifyCalculation "-DEMPTY_INTERRUPT(vector)=" -D__AVR__ -Icore -I$(BUILD) core avr
	$(CC) -std=c11 -fsyntax-only $(WARNINGS) -I$(BUILD) core/*.c
	@if [ "$$(avr-gcc -dumpversion)" = $(SHIPPING_COMPILER) ]; then \
		cmp $< $(DATA)/$(BOARD).hex || { echo "The shipped hex is stale: run make ship."; exit 1; }; \
		echo "The shipped $(BOARD).hex matches its source."; \
	else \
		echo "Not compared: the shipped hex comes from avr-gcc $(SHIPPING_COMPILER)."; \
	fi

clean:
	rm -rf build

.PHONY: ship format check clean
.DELETE_ON_ERROR:
