<?xml version="1.0" encoding="UTF-8"?>
<!-- Gives the patient a hand to pull on, and holds them upright with the other behind their back. -->
<clip version="1" duration="13" stretch="5.4 8.4" stance="bedside" twin="sit-up-patient">
  <right t="0.9" on="patient.hand" at="0.025 0.07 -0.035" fingers="-0.5 -1 0" back="0 0 -1" shape="flat"
         arc="0 0.13 -0.03"/>
  <right t="1.2" until="11.6" at="0.004 0.012 -0.012" shape="shake" touch="yes"/>
  <right t="11.9" at="0.025 0.07 -0.035" shape="open"/>
  <right t="13" on="rest" arc="0 0.13 -0.03"/>

  <left t="0.6" on="rest"/>
  <left t="1.8" until="3.3" on="patient.shoulder" at="0 0.01 0" with="fingertips" fingers="0.15 0.1 1"
        back="0.45 1 0" shape="resting" elbow="0.3" touch="yes" arc="0.02 0.2 -0.05"/>
  <left t="4.6" until="9" on="patient.back" at="0.008 0 0" with="palm" fingers="0.1 0.15 1" back="1 0.1 -0.1" shape="flat"
        elbow="0.6" touch="yes" arc="0.12 0 -0.06"/>
  <left t="10.2" until="11.3" on="patient.shoulder" at="0 0.01 0" with="fingertips" fingers="0.15 0.1 1"
        back="0.45 1 0" shape="resting" elbow="0.3" touch="yes" arc="0.12 0 -0.08"/>
  <left t="12.5" on="rest" arc="0.02 0.2 -0.05"/>

  <body t="1.2" until="2.5" bend="14" twist="8" crouch="0.15"/>
  <body t="5" until="8.6" bend="8" smile="0.8"/>
  <body t="10.8" bend="14" twist="8" crouch="0.15"/>
  <body t="13"/>
  <look t="0" on="patient.hand"/>
  <look t="1" on="patient.face"/>
  <sound name="paper" t="2.6" until="4.4"/>
</clip>
