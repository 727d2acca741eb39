<?xml version="1.0" encoding="UTF-8"?>
<!-- The order, the contact time and the judgements are model-labelled. See docs/cleaning-files.md. -->
<cleaning version="1" title="Clean an isolation room">
  <description>
    The patient has gone home, and the bed has been stripped. Disinfect the surfaces that hands touch most: on the
    monitor, the IV pole, the overbed table, the bed, and last the wheelchair.
  </description>
  <session pass-mark="0.8" time-limit="600"/>
  <ward file="assets/wards/isolation.xml" room="Isolation"/>
  <trainee at="0.45 2.15" turn="-5"/>

  <!-- In the order due: from clean to dirty, and from high to low. -->
  <equipment file="assets/equipment/monitor.xml" at="4.35 3.95" turn="205"/>
  <equipment file="assets/equipment/iv-pole.xml" at="4.55 1.45" turn="180"/>
  <equipment file="assets/equipment/overbed-table.xml" at="3.05 3.95" turn="215"/>
  <equipment file="assets/equipment/bed.xml" at="4.92 2.6" turn="180"/>
  <equipment file="assets/equipment/wheelchair.xml" at="3.25 0.62" turn="110"/>

  <!-- Each row says how many times more its own item matters than each item of the same matrix. -->
  <evaluation>
    <group name="Thoroughness" row="1 2 3">
      <criterion id="areas" row="1 2 2"/>
      <criterion id="coverage" row="1/2 1 1"/>
      <criterion id="contact" row="1/2 1 1"/>
    </group>
    <group name="Procedure" row="1/2 1 2">
      <criterion id="order" row="1 3 1"/>
      <criterion id="area-order" row="1/3 1 1/3"/>
      <criterion id="electronics" row="1 3 1"/>
    </group>
    <group name="Technique" row="1/3 1/2 1">
      <criterion id="strokes" row="1 3 3 2"/>
      <criterion id="length" row="1/3 1 1 1/2"/>
      <criterion id="angle" row="1/3 1 1 1/2"/>
      <criterion id="speed" row="1/2 2 2 1"/>
    </group>
  </evaluation>
</cleaning>
