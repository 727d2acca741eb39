<?xml version="1.0" encoding="UTF-8"?>
<!-- Sprays the foot of the bed, then wipes it from end to end and rubs at a mark. -->
<clip version="1" duration="10" stretch="3.8 8.6" stance="bed-foot">
  <prop kind="spray" t="0.2" until="9.8" grows="0.3 0.3" on="left" at="0.01 0.09 -0.04" level="yes" y="0 1 0.3"
        z="-0.6 -0.3 1" amount="1.1 0, 1.35 1, 1.36 0, 1.7 0, 1.95 1, 1.96 0"/>
  <prop kind="cloth" t="0.2" until="9.8" grows="0.3 0.3" on="right" at="0 0.1 -0.016"/>
  <left t="1" on="body" at="0.14 1.36 0.36" fingers="-0.4 0.35 1" back="1 0 0.4" shape="clasp" arc="0.04 0 0"/>
  <left t="2.1" at="0.04 1.36 0.4"/>
  <left t="3" until="8.8" at="0.25 1.32 0.25" fingers="-0.1 0.5 1" back="1 0 0.1"/>
  <left t="10" on="rest" arc="0.04 0 -0.04"/>

  <right t="0.9" until="2" on="body" at="-0.26 1.14 0.26" fingers="0 0.2 1" back="-0.5 1 0" shape="flat"
         arc="-0.03 0.04 -0.05"/>
  <right t="2.8" until="3" on="footboard" at="0 0.012 -0.01" fingers="0.1 0 1" back="0 1 0" touch="yes"
         arc="0 0.06 0"/>
  <right t="3.7" until="6.4" at="-0.17 0.012 -0.01" fingers="-0.1 0 1" stroke="0.2 0 0" rate="0.8"/>
  <right t="7" until="8.7" at="-0.25 0.012 -0.01" stroke="0.05 0 0" circle="0 0 0.025" rate="2.2"/>
  <right t="10" on="rest" arc="-0.04 0.11 -0.07"/>

  <body t="2"/>
  <body t="2.9" until="8.7" bend="12" twist="-8" brow="-0.3"/>
  <body t="10"/>
  <look t="0" on="footboard"/>
  <look t="3" on="right"/>
  <look t="9" on="patient.face"/>
  <sound name="spray" t="1.1" until="1.5"/>
  <sound name="spray" t="1.7" until="2.1"/>
  <sound name="rub" t="3" until="8.7"/>
</clip>
