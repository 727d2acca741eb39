<?xml version="1.0" encoding="UTF-8"?>
<!-- Into the deltoid: the syringe is checked upright, then held like a dart while the other hand steadies. -->
<clip version="1" duration="8" stretch="4 5.6" stance="bedside" twin="injection-patient">
  <prop kind="syringe" t="0.3" until="7.7" on="right" at="0.028 0.208 -0.138" y="0.1 -0.7 0.7" z="1 0 0"
        amount="1.2 1, 1.8 0.85, 3.8 0.85, 5.5 0"/>
  <right t="1" until="2" on="body" at="-0.13 1.33 0.35" fingers="0.1 0.8 0.6" back="-0.5 -0.5 0.7" shape="pinch"
         arc="-0.03 0.04 -0.03"/>
  <right t="3" on="patient.upper-arm" at="-0.02 0.03 -0.035" with="0.028 0.208 -0.138" fingers="0.25 0.22 1"
         back="-0.25 1 0" elbow="0.3" arc="0 0.02 0"/>
  <right t="3.4" until="5.8" at="0.004 -0.004 0.006" touch="yes"/>
  <right t="6.15" at="-0.02 0.025 -0.03"/>
  <right t="7.1" on="body" at="-0.17 1.22 0.29" with="palm" fingers="0.1 0.6 0.8" back="-1 0 0.2" elbow="0"/>
  <right t="8" on="rest" arc="-0.02 0.03 -0.03"/>

  <left t="1.7" on="rest"/>
  <left t="2.9" until="6.1" on="patient.shoulder" at="0 0.01 0" with="fingertips" fingers="0.15 0.1 1"
        back="0.45 1 0" shape="resting" elbow="0.3" touch="yes" arc="0.02 0.2 -0.05"/>
  <left t="7.2" on="rest" arc="0.02 0.2 -0.05"/>

  <body t="1.8"/>
  <body t="3" until="6" bend="8" twist="8" brow="-0.4"/>
  <body t="7.2" smile="0.6"/>
  <body t="8"/>
  <look t="0.3" on="right"/>
  <look t="2" on="patient.upper-arm"/>
  <look t="6.5" on="patient.face"/>
</clip>
