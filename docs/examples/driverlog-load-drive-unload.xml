<?xml version="1.0" encoding="UTF-8"?>
<!-- For the STRIPS DriverLog of the 2002 International Planning Competition. -->
<fragments version="1">
  <fragment id="load-drive-unload" parameters="?t - truck ?from ?to - location ?d - driver ?o - obj"
            requires="(at ?t ?from) (link ?from ?to) (driving ?d ?t)">
    <state id="waiting" of="(at ?o ?from)"/>
    <state id="aboard" of="(in ?o ?t)"/>
    <operator id="load" does="(load-truck ?o ?t ?from)" gate="sign"/>
    <operator id="drive" does="(drive-truck ?t ?from ?to ?d)" gate="or"/>
    <operator id="unload" does="(unload-truck ?o ?t ?to)" gate="sign"/>
    <arc from="waiting" to="load"/>
    <arc from="load aboard" to="drive"/>
    <arc from="drive" to="unload"/>
  </fragment>
</fragments>
