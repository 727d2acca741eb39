<?xml version="1.0" encoding="UTF-8"?>
<!-- Patients who cannot leave by themselves. See docs/drill-files.md. -->
<drill version="1" title="The night ward" limit="1800" night="true">
  <description>A fire in the waiting hall at night. Four staff must prepare eight patients, and take them out by bed, by wheelchair and on foot.</description>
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

  <hazard kind="fire" at="9.8 -3" t="10" speed="0.08" reach="18"/>
  <script>
    <close t="40" door="Hall"/>
  </script>

  <person name="charge-nurse" role="nurse" at="25.2 -2.1" turn="90" task="notes" fetches="true"/>
  <person name="night-nurse" role="nurse" at="27.6 -2.1" turn="90" task="notes" fetches="true"/>
  <people count="2" role="auxiliary" rooms="Main corridor, East corridor" fetches="true"/>
  <person name="relative" rooms="105" task="stand"/>

  <patient bed="101" moves="wheelchair"/>
  <patient bed="102" moves="bed"/>
  <patient bed="103" moves="walk"/>
  <patient bed="104" moves="bed"/>
  <patient bed="105" moves="bed"/>
  <patient bed="107" moves="walk"/>
  <patient bed="109" moves="bed"/>
  <patient bed="110" moves="wheelchair"/>
</drill>
