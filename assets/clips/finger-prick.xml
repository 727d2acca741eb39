<?xml version="1.0" encoding="UTF-8"?>
<!-- A lancet draws a drop from the fingertip, a meter's strip takes it up, and the reading is held up. -->
<clip version="1" duration="12" stretch="8.4 10.2" stance="bedside" twin="finger-prick-patient">
  <prop kind="lancet" t="0.4" until="4.5" grows="0.3 0.3" on="right" at="0.028 0.18 -0.115" y="0.1 -0.7 0.7" z="1 0 0"/>
  <prop kind="blood" t="3" until="7.2" grows="1 0.8" on="patient.finger" at="0 0.006 0"/>
  <prop kind="meter" t="4.5" until="11.7" grows="0.3 0.3" on="right" at="0.03 0.125 -0.06" with="-0.035 0.09 0"
        level="yes" y="-0.35 1 0.25" z="-0.4 0 1" amount="8 0, 8.2 1"/>

  <left t="0.5" on="rest"/>
  <left t="1.6" until="7.6" on="patient.forearm" with="fingertips" fingers="-0.1 -0.15 1" back="0.2 1 0.1"
        shape="resting" elbow="0.3" touch="yes" arc="0.02 0.2 -0.05"/>
  <left t="8.8" on="rest" arc="0.04 0.2 -0.05"/>

  <right t="1" until="1.5" on="body" at="-0.2 1.25 0.31" fingers="0.1 0.5 0.9" back="-0.5 0.8 -0.4" shape="pinch"
         arc="-0.03 0.04 -0.03"/>
  <right t="2.3" until="2.6" on="patient.finger" at="0 0.04 0" with="0.028 0.18 -0.115" fingers="0.35 0.25 1"
         back="-0.2 1 -0.2" elbow="0.4"/>
  <right t="2.75" until="3.1" at="0 0 0" touch="yes"/>
  <right t="3.4" at="0 0.06 0"/>
  <right t="4.4" until="4.9" on="body" at="-0.22 1.24 0.29" with="palm" fingers="0.1 0.4 0.9" back="-0.3 0.9 -0.4"/>
  <right t="5.9" until="7.2" on="patient.finger" at="-0.06 0.083 0.008" with="0.03 0.125 -0.06" fingers="0.35 0.25 1"
         back="-0.2 1 -0.2" touch="yes" arc="0 0.05 0"/>
  <right t="8.2" until="10.4" on="body" at="-0.17 1.36 0.3" with="palm" fingers="0.2 0.6 0.8" back="-0.5 0.6 -0.4"/>
  <right t="12" on="rest" arc="-0.06 0.03 -0.05"/>

  <body t="0.6"/>
  <body t="1.8" until="7.2" bend="6" brow="-0.4"/>
  <body t="9.4" smile="0.7"/>
  <body t="12"/>
  <look t="0.5" on="patient.finger"/>
  <look t="7.5" on="right"/>
  <look t="9.8" on="patient.face"/>
  <sound name="keys" t="2.75" until="2.85"/>
</clip>
