<?xml version="1.0" encoding="UTF-8"?>
<clip version="1" duration="9" loops="yes" stance="computer desk">
  <left t="0" until="3" on="keyboard" at="0.06 0.002 0" with="fingertips" fingers="-0.25 0.1 1" back="0.15 1 0"
        shape="typing" elbow="0.2" tap="20" rate="3.2" stroke="0.008 0 0.008" touch="yes" arc="0.06 0.12 -0.07"/>
  <left t="3.4" until="8.6" at="0.075 0 0.004" tap="20" rate="2.7" circle="0.01 0 -0.008" touch="yes"/>
  <right t="0" until="5" on="keyboard" at="-0.06 0.002 0" with="fingertips" fingers="0.25 0.1 1" back="-0.15 1 0"
         shape="typing" elbow="0.2" tap="20" rate="2.9" stroke="0.01 0 -0.008" touch="yes" arc="-0.06 0.12 -0.07"/>
  <right t="5.4" until="6" at="-0.14 0.002 0.01" tap="20" rate="2" touch="yes" arc="0 0.015 0"/>
  <right t="6.4" until="8.6" at="-0.07 0 0" tap="20" rate="3.4" circle="0.008 0 0.008" touch="yes"
         arc="0 0.015 0"/>
  <body t="0" bend="3" brow="-0.2"/>
  <look t="0" on="keyboard"/>
  <look t="1.2" on="screen"/>
  <look t="5" on="keyboard"/>
  <look t="6" on="screen"/>
  <sound name="keys"/>
</clip>
