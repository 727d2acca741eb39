<?xml version="1.0" encoding="UTF-8"?>
<!-- Work round a patient who is not touched, so that moment 5 follows. See docs/activities.md. -->
<activities version="1">
  <activity id="wipe-surfaces" title="wiping the bed" stance="bed-foot" gloves="true" roles="auxiliary other">
    <state trigger="proximity" within="2.5">
      <say>
        <line>Housekeeping. May I wipe down your bed?</line>
        <line>I am just here to clean.</line>
      </say>
    </state>
    <state trigger="location">
      <play clip="wipe-surfaces" least="8" most="16"><touch event="object"/></play>
    </state>
    <state trigger="time" after="2">
      <say who="patient">
        <line>Go ahead.</line>
        <line>Thank you. Do not mind me.</line>
      </say>
    </state>
  </activity>
</activities>
