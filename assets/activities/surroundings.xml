<?xml version="1.0" encoding="UTF-8"?>
<!-- Work round a patient who is not touched, so that moment 5 follows. See docs/activities.md. -->
<activities version="1">
  <activity id="alarm" title="silencing an alarm" stance="pump" roles="nurse doctor">
    <state trigger="location">
      <play clip="alarm"><touch event="object"/></play>
    </state>
    <state trigger="time" after="0.4">
      <say who="patient">
        <line>It keeps beeping.</line>
        <line>Can you stop that noise?</line>
      </say>
    </state>
    <state trigger="time" after="3.2">
      <say>
        <line>There. It was only a bubble.</line>
        <line>Sorry about that alarm.</line>
      </say>
    </state>
  </activity>

  <activity id="linen" title="changing the linen" stance="bed-foot" roles="nurse auxiliary">
    <state trigger="proximity" within="2.5">
      <say>
        <line>I have a clean sheet for you.</line>
        <line>Let us freshen up your bed.</line>
      </say>
    </state>
    <state trigger="location">
      <play clip="linen"><touch event="object" at="spread"/></play>
    </state>
    <state trigger="time" after="10">
      <say who="patient">
        <line>Lovely and fresh.</line>
        <line>Thank you. That is nice.</line>
      </say>
    </state>
  </activity>

  <activity id="meal-tray" title="serving a meal" stance="bedside" roles="nurse auxiliary other">
    <state trigger="proximity" within="3">
      <say>
        <line>Here is your meal.</line>
        <line>Your tray has arrived.</line>
      </say>
    </state>
    <state trigger="location">
      <play clip="meal-tray"><touch event="object" at="served"/></play>
    </state>
    <state trigger="time" after="5.4">
      <say>
        <line>Chicken, potatoes and peas.</line>
        <line>Careful, the plate is hot.</line>
      </say>
    </state>
    <state trigger="time" after="2.6">
      <say who="patient">
        <line>That smells good.</line>
        <line>Thank you. I am hungry.</line>
      </say>
    </state>
  </activity>

  <activity id="wipe-surfaces" title="wiping the bed rail" stance="bedside" gloves="true" roles="auxiliary other">
    <state trigger="proximity" within="2.5">
      <say>
        <line>Housekeeping. May I wipe down your bed?</line>
        <line>I am just here to clean.</line>
      </say>
    </state>
    <state trigger="location">
      <play clip="wipe-surfaces" least="8" most="16"><touch event="object" at="wiped"/></play>
    </state>
    <state trigger="time" after="2">
      <say who="patient">
        <line>Go ahead.</line>
        <line>Thank you. Do not mind me.</line>
      </say>
    </state>
  </activity>
</activities>
