<?xml version="1.0" encoding="UTF-8"?>
<!-- Below a tourniquet: the skin is swabbed, a tube fills, and it is turned over while a pad is pressed on. -->
<clip version="1" duration="16" stretch="6.6 9.8" stance="bedside" twin="venepuncture-patient">
  <prop kind="tourniquet" t="0.9" until="11" grows="0.4 0.3" on="patient.round-arm" z="-0.7 0 0.7"/>
  <prop kind="pad" t="0.5" until="4.1" grows="0.3 0.3" on="right" at="0.025 0.135 -0.085"/>
  <prop kind="blood-tube" t="4.2" until="15.6" grows="0.3 0.3" on="right" at="0.085 0.155 -0.1" y="-0.85 0 0.52"
        amount="6.6 0, 9.6 1"/>
  <prop kind="pad" t="9.9" until="15" grows="0.3 0.3" on="left" at="0.02 0.14 -0.07"/>

  <right t="0.9" on="body" at="-0.14 1.18 0.32" fingers="0.2 0.2 1" back="-0.5 1 0" shape="pinch"/>
  <right t="1.9" until="3.5" on="patient.elbow" at="0 0.008 0" with="fingertips" fingers="0.5 -0.2 0.85"
         back="0 1 0.2" elbow="0.3" stroke="0.012 0 0" circle="0 0 0.008" touch="yes" arc="0 0.06 0"/>
  <right t="4.3" until="4.9" on="body" at="-0.13 1.24 0.33" with="palm" fingers="0.2 0.4 1" back="-0.4 1 -0.3"
         arc="0 0.04 0"/>
  <right t="5.8" on="patient.elbow" at="-0.04 0.03 0" with="0.085 0.155 -0.1" fingers="0.3 -0.1 1" back="0 1 0.1"/>
  <right t="6.3" until="10" at="0 0 0" touch="yes"/>
  <right t="10.5" at="-0.07 0.05 0"/>
  <right t="11.6" until="14.3" on="body" at="-0.17 1.36 0.33" with="palm" fingers="0.2 0.7 0.7" back="-0.7 0.4 -0.5"
         stroke="0 0.025 0" rock="14" rate="1"/>
  <right t="16" on="rest" arc="-0.04 0.03 -0.03"/>

  <left t="1" on="rest"/>
  <left t="2.2" until="9.9" on="patient.shoulder" at="0 0.01 0" with="fingertips" fingers="0.15 0.1 1"
        back="0.45 1 0" shape="resting" elbow="0.3" touch="yes" arc="0.02 0.2 -0.05"/>
  <left t="10.9" until="14.6" on="patient.elbow" at="0 0.008 0" fingers="-0.25 -0.3 1" back="0.1 1 0.3"
        shape="two-fingers" touch="yes" arc="0 0.07 -0.03"/>
  <left t="15.7" on="rest" arc="0.04 0.15 -0.05"/>

  <body t="0.9"/>
  <body t="1.9" until="10" bend="10" twist="5" brow="-0.5"/>
  <body t="11.6" until="14.5" bend="4" smile="0.6"/>
  <body t="16"/>
  <look t="0.5" on="patient.elbow"/>
  <look t="11" on="right"/>
  <look t="13" on="patient.face"/>
</clip>
