<?xml version="1.0" encoding="UTF-8"?>
<!-- For the STRIPS ZenoTravel of the 2002 International Planning Competition: take on fuel, and fly with it. -->
<fragments version="1">
  <fragment id="refuel-fly" parameters="?a - aircraft ?from ?to - city ?level ?higher - flevel"
            requires="(at ?a ?from) (next ?level ?higher) (not (= ?from ?to))">
    <state id="fuel" of="(fuel-level ?a ?level)"/>
    <operator id="refuel" does="(refuel ?a ?from ?level ?higher)" gate="sign"/>
    <operator id="fly" does="(fly ?a ?from ?to ?higher ?level)" gate="sign"/>
    <arc from="fuel" to="refuel"/>
    <arc from="refuel" to="fly"/>
  </fragment>
</fragments>
