<?xml version="1.0" encoding="UTF-8"?>
<!-- Movements that several kinds of care share, or that both hands make. -->
<parts version="1">
  <!-- A patient holds out the right arm, nearly straight and palm up. -->
  <part name="offer-arm" duration="16">
    <right t="1.2" until="14.9" on="hips" at="-0.34 0.24 0.12" fingers="-0.25 0.1 1" back="-0.4 -1 0" shape="relaxed"
           elbow="0.4" arc="0 0.02 0"/>
    <right t="16" on="rest" arc="0 0.02 0"/>
  </part>

  <!-- A patient lifts a hand off the bedclothes, onto the chest. -->
  <part name="hand-clear" duration="10">
    <left t="0.1" on="rest"/>
    <left t="1.2" until="8.8" on="body" at="0.15 1.3 0.17" fingers="-0.6 0.75 0" back="0.3 0.2 1" shape="resting"
          elbow="0.3" arc="0.02 0.07 0"/>
    <left t="10" on="rest" arc="0.02 0.07 0"/>
  </part>

  <!-- A patient takes a cup from the tray, drinks, and puts it back. -->
  <part name="sip" duration="5.5">
    <prop kind="cup" t="0.7" until="4.9" grows="0.3 0.3" on="left" at="0.01 0.09 -0.05" level="yes"/>
    <left t="0.8" until="1" on="lap" at="0.17 0.06 -0.1" fingers="-0.3 0.2 1" back="1 0 0.3" shape="shake" elbow="0.3"/>
    <left t="2.1" until="3.5" on="body" at="0.06 1.49 0.19" fingers="-0.6 0.75 0.2" back="0.8 0.3 0.6"/>
    <left t="4.6" on="lap" at="0.17 0.06 -0.1" fingers="-0.3 0.2 1" back="1 0 0.3"/>
    <left t="5.5" on="rest"/>
  </part>

  <part name="spread-sheet" duration="13">
    <left t="0.9" until="1.9" on="body" at="0.13 1.17 0.33" fingers="-0.15 0.1 1" back="0.5 -1 0" shape="flat"/>
    <left t="3" until="3.8" at="0.4 1.56 0.3" fingers="0.3 0.8 0.6" back="0.7 0.3 -0.7" shape="pinch" elbow="0.4"/>
    <left t="4.6" at="0.38 1.5 0.38" fingers="0.25 0.6 0.8" back="0.6 0.6 -0.5"/>
    <left t="5.5" at="0.38 1.2 0.36" fingers="0.25 0 1" back="0.5 1 0"/>
    <left t="6.3" at="0.38 1.5 0.38" fingers="0.25 0.6 0.8" back="0.6 0.6 -0.5"/>
    <left t="8.3" on="footboard" at="0.2 0.05 0.12" fingers="0.1 -0.15 1" back="0.1 1 0.1" shape="flat"/>
    <left t="8.9" until="11" at="0.16 0.05 0.14" stroke="0.08 0 0" rate="0.8"/>
    <left t="12.4" on="rest" arc="0.04 0.12 -0.07"/>
  </part>
</parts>
