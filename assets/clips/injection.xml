<?xml version="1.0" encoding="UTF-8"?>
<!-- Into the deltoid: the syringe is checked upright, then held like a dart while the other hand steadies. -->
<clip version="1" duration="8" stretch="4 5.6" stance="bedside" twin="injection-patient">
  <prop kind="syringe" t="0.3" until="7.7" on="right" at="0.028 0.185 -0.11" y="0.1 -0.7 0.7" z="1 0 0"
        amount="1.2 1, 1.8 0.85, 3.8 0.85, 5.5 0"/>
  <right t="1" until="2" on="body" at="-0.08 1.3 0.33" fingers="0.1 0.8 0.6" back="-0.5 -0.5 0.7" shape="pinch"
         arc="-0.03 0.04 -0.03"/>
  <right t="3" on="patient.upper-arm" at="0 0.02 0.07" with="0.028 0.185 -0.11" fingers="-0.49 -0.66 -0.57"
         back="-0.51 -0.3 0.79" elbow="0.6" arc="0 0.04 0"/>
  <right t="3.4" until="5.8" at="0 0 -0.008" touch="yes"/>
  <right t="6.15" at="0 0.025 0.09"/>
  <right t="7" on="body" at="-0.16 1.2 0.3" with="palm" fingers="0.1 0.6 0.8" back="-1 0 0.2" elbow="0"/>
  <right t="8" on="rest" arc="0 0.03 -0.04"/>

  <left t="1.7" on="rest"/>
  <left t="2.9" until="6.5" on="patient.upper-arm" at="0 -0.095 0.016" fingers="-1 0 -0.1" back="0 -0.15 1"
        shape="cupped" elbow="0.5" touch="yes" arc="0 0.22 -0.12"/>
  <left t="7.6" on="rest" arc="0 0.22 -0.12"/>

  <body t="1"/>
  <body t="3" until="6.2" bend="12" twist="14" brow="-0.4"/>
  <body t="7.2" smile="0.6"/>
  <body t="8"/>
  <look t="0.3" on="right"/>
  <look t="2" on="patient.upper-arm"/>
  <look t="6.5" on="patient.face"/>
</clip>
