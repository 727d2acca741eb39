<?xml version="1.0" encoding="UTF-8"?>
<!-- The third case study. See docs/drill-files.md. -->
<drill version="1" title="One alarm, people everywhere">
  <description>Fumes leak in the oxygen store. Those near it leave at once, and the others learn of it from them.</description>
  <ward file="assets/wards/ground-floor.xml"/>
  <door name="West" at="0 1.5"/>
  <door name="North" at="28.7 8.15"/>
  <door name="East" at="39.2 1.5"/>
  <door name="Hall" at="15.85 -8"/>
  <door name="West smoke doors" at="9.2 1.5"/>
  <door name="East smoke doors" at="30.1 1.5"/>
  <risk-area name="Oxygen store" outline="4.65 -4.35, 9.05 -4.35, 9.05 1.5, 4.65 1.5"/>

  <sensor id="smoke-hall-west" kind="smoke" at="12.5 -4"/>
  <sensor id="smoke-hall-east" kind="smoke" at="19.5 -4"/>
  <sensor id="smoke-station" kind="smoke" at="26.4 -2.8"/>
  <sensor id="smoke-west" kind="smoke" at="4.5 1.5"/>
  <sensor id="smoke-main-1" kind="smoke" at="14 1.5"/>
  <sensor id="smoke-main-2" kind="smoke" at="25 1.5"/>
  <sensor id="smoke-east" kind="smoke" at="34.5 1.5"/>
  <sensor id="smoke-store" kind="smoke" at="6.8 -2.2"/>
  <sensor id="smoke-102" kind="smoke" at="6.5 5.5"/>
  <sensor id="smoke-104" kind="smoke" at="15.6 5.5"/>
  <sensor id="smoke-108" kind="smoke" at="36.5 5.5"/>
  <sensor id="smoke-110" kind="smoke" at="32.7 -2.5"/>
  <sensor id="heat-hall" kind="temperature" at="11 -2.5"/>
  <sensor id="heat-store" kind="temperature" at="7.5 -1.5"/>
  <sensor id="heat-station" kind="temperature" at="28.5 -3"/>
  <sensor id="heat-east" kind="temperature" at="37.5 1.5"/>
  <sensor id="damp-store" kind="humidity" at="5.5 -1.5"/>
  <sensor id="damp-north" kind="humidity" at="28.7 6"/>
  <sensor id="tremor-west" kind="acceleration" at="1.5 2.5"/>
  <sensor id="tremor-east" kind="acceleration" at="31 2.5"/>

  <hazard kind="fumes" at="6 -3" t="10"/>
  <behaviour earshot="10" dawning="240"/>

  <people count="3" name="sister" role="nurse" leaders="3"/>
  <people count="5" role="nurse" task="notes"/>
  <people count="4" role="doctor"/>
  <people count="4" role="auxiliary"/>
  <people count="10" role="patient" task="stand"/>
  <people count="14" role="visitor"/>
</drill>
