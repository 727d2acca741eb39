<?xml version="1.0" encoding="UTF-8"?>
<!-- Published compliance figures, for a scenario's <compliance preset="...">. -->
<presets version="1">
  <preset id="western-australia" source="Western Australia, audit of 2018">
    <rate moment="1" share="0.83"/>
    <rate moment="2" share="0.87"/>
    <rate moment="3" share="0.90"/>
    <rate moment="4" share="0.89"/>
    <rate moment="5" share="0.82"/>
  </preset>
  <preset id="us-intensive-care" source="Woodard 2018">
    <rate moment="1" share="0.37"/>
    <rate moment="2" share="0.09"/>
    <rate moment="3" share="0.05"/>
    <rate moment="4" share="0.63"/>
    <rate moment="5" share="0.35"/>
  </preset>
  <preset id="by-role" source="Grayson 2011. Other staff are given the mean of the two figures.">
    <rate share="0.63"/>
    <rate role="nurse" share="0.736"/>
    <rate role="doctor" share="0.523"/>
  </preset>
  <preset id="covert" source="Wu 2018">
    <rate share="0.55"/>
  </preset>
  <preset id="overt" source="Wu 2018">
    <rate share="0.78"/>
  </preset>
</presets>
