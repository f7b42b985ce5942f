* What the decks share. docs/building.md says where each figure comes from.
.include boards.inc

* A Nano on a weak USB port, after its supply diode.
.param vcc=4.5
* The chip reads low under 0.3 of its supply, and high over 0.6 of it.
.param low_share=0.3 high_share=0.6
.param strong_pull=20k weak_pull=50k
* A pin that sinks 20 mA stays under 0.9 V.
.param driver_ohms=45
* 10 pF for the chip, and 20 pF for the board and the wire to its socket.
.param pin_farads=30p
.param round_farads_a_metre=250p ribbon_farads_a_metre=75p
.param worn_ohms=500

* 0.6 V at the 150 uA that a pull-up gives.
.model silicon d(is=1e-14 cjo=4p)
.model driver sw(vt=0.5 ron={driver_ohms} roff=1e12)

* A chip's pin, which is driven low while `held` is 1.
.subckt gpio pin supply held pull={weak_pull}
Rpull supply pin {pull}
Sdriver pin 0 held 0 driver
Cpin pin 0 {pin_farads}
Dclamp 0 pin silicon
.ends
