<?xml version="1.0" encoding="UTF-8"?>
<!-- Unfolds a clean top sheet, shakes it out twice over the bed, and smooths it down. -->
<clip version="1" duration="13" stretch="9.4 11" stance="bed-foot" twin="linen-patient">
  <prop kind="linen" t="0.3" until="2.5" grows="0.3 0.4" on="both" at="0 0.035 0.04"/>
  <prop kind="sheet" t="2" until="12.8" grows="0.8 0" on="both" at="0 0.03 0.06" y="-0.25 -0.55 0.8" z="-0.2 0.8 0.5"
        amount="3.8 0.2, 4.6 1, 5.4 0.3, 6.3 1, 7.2 0.9, 8.3 0">
    <move t="3.9" until="4.6" on="both" at="0 0.03 0.06" y="-0.25 0.15 1" z="-0.15 1 0"/>
    <move t="4.7" until="5.5" on="both" at="0 0.03 0.06" y="-0.25 -0.25 1" z="-0.15 1 0"/>
    <move t="5.6" until="6.3" on="both" at="0 0.03 0.06" y="-0.25 0.1 1" z="-0.15 1 0"/>
    <move t="6.6" until="8.3" on="footboard" at="-0.25 0.035 0.06" y="0 -0.03 1" z="0 1 0"/>
    <move t="11.2" until="12.8" on="footboard" at="-0.25 -0.24 0.06" y="0 -0.03 1" z="0 1 0"/>
  </prop>
  <play part="spread-sheet"/>
  <play part="spread-sheet" mirror="yes"/>
  <body t="2"/>
  <body t="3" until="3.8" twist="-20"/>
  <body t="4.6" bend="-4" twist="-12"/>
  <body t="5.5" bend="10" twist="-12"/>
  <body t="6.3" bend="-4" twist="-12"/>
  <body t="8.3" until="11" bend="20" twist="-10"/>
  <body t="12.4" smile="0.6"/>
  <body t="13"/>
  <look t="0" on="both"/>
  <look t="3.6" on="lap"/>
  <look t="8" on="both"/>
  <look t="11" on="patient.face"/>
  <marker name="spread" t="8.3"/>
  <sound name="paper" t="2" until="3"/>
  <sound name="towel" t="4" until="4.9"/>
  <sound name="towel" t="5.7" until="6.6"/>
  <sound name="rub" t="8.6" until="11"/>
</clip>
