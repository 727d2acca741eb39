<?xml version="1.0" encoding="UTF-8"?>
<!-- Hand shapes. Each digit takes the bend of its three joints in degrees, from the knuckle outwards. -->
<parts version="1">
  <shape name="flat" thumb="0 4 4" fingers="2 4 3" spread="0.12" thumb-across="-38" thumb-in="15"/>
  <shape name="open" thumb="0 10 8" index="4 12 8" middle="7 15 9" ring="10 18 10" little="12 20 12"
         spread="0.7" thumb-across="-10" thumb-in="2"/>
  <shape name="spread" thumb="0 0 0" fingers="0 4 3" spread="1.3" thumb-across="-32" thumb-in="-4"/>
  <shape name="cupped" thumb="0 8 8" fingers="10 16 10" spread="0.05" thumb-across="-24" thumb-in="18"/>
  <shape name="resting" thumb="0 10 12" fingers="22 34 18" spread="0.35" thumb-across="-5" thumb-in="8"/>
  <shape name="fist" thumb="8 25 30" fingers="60 80 45" spread="0.1" thumb-across="14" thumb-in="10"/>
  <shape name="pinch" thumb="4 12 14" index="38 42 22" middle="40 46 22" ring="48 66 34" little="50 72 36"
         spread="0.15" thumb-across="42" thumb-in="20"/>
  <shape name="two-fingers" thumb="6 18 22" index="22 24 12" middle="22 28 14" ring="62 88 45" little="66 88 45"
         spread="0.05" thumb-across="18" thumb-in="14"/>
  <shape name="typing" thumb="0 8 10" fingers="20 34 18" spread="0.6" thumb-across="-4" thumb-in="14"/>
  <shape name="shake" thumb="0 14 22" fingers="14 58 34" spread="0.15" thumb-across="-8" thumb-in="4"/>

  <!-- For cleaning hands. -->
  <shape name="combing" thumb="0 4 4" fingers="4 14 14" spread="1.3" thumb-across="-34" thumb-in="-8"/>
  <shape name="laced" thumb="0 0 0" fingers="2 10 10" spread="1.45" thumb-across="-40" thumb-in="-10"/>
  <shape name="hooked" thumb="0 4 4" fingers="0 90 60" spread="0.1" thumb-across="-36" thumb-in="4"/>
  <shape name="thumb-out" thumb="0 -6 -4" fingers="0 6 4" spread="0.3" thumb-across="-26" thumb-in="-34"/>
  <shape name="clasp" thumb="6 30 35" fingers="48 78 42" spread="0.1" thumb-across="30" thumb-in="16"/>
  <shape name="bunched" thumb="4 8 8" index="50 14 8" middle="52 20 10" ring="52 14 8" little="48 4 4"
         spread="-0.1" thumb-across="44" thumb-in="22"/>
</parts>
