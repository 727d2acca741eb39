<?xml version="1.0" encoding="UTF-8"?>
<!-- For the STRIPS ZenoTravel of the 2002 International Planning Competition: board, fly, get off. -->
<fragments version="1">
  <fragment id="lo-fly-unlo" parameters="?a - aircraft ?from ?to - city ?level ?lower - flevel ?p - person"
            requires="(at ?a ?from) (fuel-level ?a ?level) (next ?lower ?level) (not (= ?from ?to))">
    <state id="waiting" of="(at ?p ?from)"/>
    <state id="aboard" of="(in ?p ?a)"/>
    <operator id="load" does="(board ?p ?a ?from)" gate="sign"/>
    <operator id="fly" does="(fly ?a ?from ?to ?level ?lower)" gate="or"/>
    <operator id="unload" does="(debark ?p ?a ?to)" gate="sign"/>
    <arc from="waiting" to="load"/>
    <arc from="load aboard" to="fly"/>
    <arc from="fly" to="unload"/>
  </fragment>
</fragments>
