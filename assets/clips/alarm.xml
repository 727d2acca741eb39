<?xml version="1.0" encoding="UTF-8"?>
<!-- The infusion pump flashes and beeps until a key is pressed; then its rate is checked. -->
<clip version="1" duration="7" stretch="4.4 5.6" stance="pump" twin="alarm-patient">
  <prop kind="beacon" until="3.5" grows="0.1 0.15" on="pump" at="0.03 0.17 0.03"
        amount="0 1, 0.7 1, 0.8 0.4, 1.1 0.4, 1.2 1, 1.9 1, 2 0.4, 2.3 0.4, 2.4 1"/>
  <right t="0.8" on="rest"/>
  <right t="2" until="2.6" on="pump" at="-0.06 0.02 -0.06" with="fingertips" fingers="0.45 0.35 0.8" back="-0.2 1 -0.3"
         shape="two-fingers" elbow="0.3" arc="-0.03 0.05 -0.05"/>
  <right t="2.9" until="3.6" at="0 0 0" touch="yes"/>
  <right t="4" until="5.6" at="-0.02 0.02 -0.015" stroke="0.015 0 0.013" rate="1.6"/>
  <right t="6.8" on="rest" arc="-0.03 0.05 -0.05"/>
  <body t="1" until="3.4" bend="8" brow="-0.8"/>
  <body t="5.6" bend="6" smile="0.5"/>
  <body t="7"/>
  <look t="0" on="pump"/>
  <sound name="alarm" until="3.3"/>
</clip>
