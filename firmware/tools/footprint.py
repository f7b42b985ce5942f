"""Print each image's flash, static RAM and worst stack, from its machine code: footprint.py ELF...

The stack is the deepest chain of calls, with the deepest interrupts on top. That is a true bound,
because the firmware has no recursion and calls through no pointer.
"""

import re
import subprocess
import sys
from pathlib import Path

Code = dict[str, list[str]]
FRAME = re.compile(r"in\s+r28, 0x3d.*\n.*in\s+r29, 0x3e.*\n.*(?:sbiw|subi)\s+r28, (0x\w+)")
CALL = re.compile(r"\br?(?:call|jmp)\b.*<([\w.]+)>")


def run(*command: str) -> str:
    return subprocess.run(command, check=True, capture_output=True, text=True).stdout


def functions(elf: str) -> Code:
    blocks = re.split(r"\n[0-9a-f]+ <([\w.]+)>:\n", run("avr-objdump", "-d", elf))[1:]
    return {name: body.splitlines() for name, body in zip(blocks[::2], blocks[1::2], strict=True)}


def depth(code: Code, name: str, address_bytes: int) -> int:
    """With the return address that got it there."""
    text = "\n".join(code[name])
    if re.search(r"\be?icall\b", text):
        raise SystemExit(f"{name} calls through a pointer, so its stack cannot be bounded.")
    own = text.count("\tpush\t") + address_bytes * (1 + text.count("\trcall\t.+0 "))
    own += sum(int(size, 16) for size in FRAME.findall(text))
    called = {callee for callee in CALL.findall(text) if callee not in (name, "__vectors")}
    return own + max((depth(code, callee, address_bytes) for callee in called), default=0)


def worst_stack(elf: str) -> int:
    code = functions(elf)
    address_bytes = 3 if "avr:6" in run("avr-objdump", "-f", elf) else 2
    handlers = {name: depth(code, name, address_bytes) for name in code if "__vector_" in name}
    nesting = [name for name in handlers if any("\tsei" in line for line in code[name])]
    innermost = max(size for name, size in handlers.items() if name not in nesting)
    return depth(code, "main", address_bytes) + sum(handlers[name] for name in nesting) + innermost


if __name__ == "__main__":
    print(f"{'Image':12} {'Flash':>6} {'RAM':>6} {'Stack':>6}")
    for elf in sys.argv[1:]:
        text, data, bss = map(int, run("avr-size", elf).splitlines()[1].split()[:3])
        print(f"{Path(elf).stem:12} {text + data:6} {data + bss:6} {worst_stack(elf):6}")
