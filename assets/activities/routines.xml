<?xml version="1.0" encoding="UTF-8"?>
<!-- What every visit is made of, besides its care. The simulation asks for these by id. -->
<activities version="1">
  <activity id="chart" title="checking the chart by the door" stance="chart">
    <state trigger="location">
      <play clip="chart"><touch event="area"/></play>
    </state>
  </activity>

  <activity id="dispense" title="taking hand rub" stance="dispenser">
    <state trigger="location">
      <play clip="dispense"/>
    </state>
  </activity>

  <activity id="rub" title="rubbing hands">
    <state trigger="location">
      <play clip="rub" least="4" most="30"><touch event="rub" at="clean"/></play>
    </state>
  </activity>

  <activity id="wash" title="washing hands" stance="sink">
    <state trigger="location">
      <play clip="wash" least="20" most="60"><touch event="wash" at="clean"/></play>
    </state>
  </activity>

  <activity id="gloves-on" title="putting on gloves">
    <state trigger="location">
      <play clip="gloves-on"><touch event="gloves_on" at="gloves-on"/></play>
    </state>
  </activity>

  <activity id="gloves-off" title="taking off gloves">
    <state trigger="location">
      <play clip="gloves-off"><touch event="gloves_off" at="gloves-off"/></play>
    </state>
  </activity>

  <activity id="gown-on" title="putting on a gown">
    <state trigger="location">
      <play clip="gown-on"><touch event="gown_on" at="gown-on"/></play>
    </state>
  </activity>

  <activity id="gown-off" title="taking off a gown">
    <state trigger="location">
      <play clip="gown-off"><touch event="gown_off" at="gown-off"/></play>
    </state>
  </activity>

  <activity id="curtain" title="touching the curtain" stance="curtain">
    <state trigger="location">
      <play clip="curtain"><touch event="object"/></play>
    </state>
  </activity>

  <activity id="phone" title="checking a phone">
    <state trigger="location">
      <play clip="phone"><touch event="area" at="taken"/></play>
    </state>
  </activity>

  <activity id="push-cart" title="pushing a cart">
    <state trigger="location">
      <play clip="push-cart" least="1" most="3600"/>
    </state>
  </activity>

  <activity id="talk" title="talking">
    <state trigger="location">
      <play clip="talk" least="5" most="16"/>
      <say>
        <line>How did you sleep?</line>
        <line>Are you in any pain?</line>
        <line>Have you had enough to drink?</line>
        <line>Is anyone coming to see you?</line>
        <line>Your results look better today.</line>
        <line>We will get you up for a walk later.</line>
        <line>Is there anything you need?</line>
        <line>Are you warm enough?</line>
        <line>How is your appetite?</line>
        <line>Do you have any questions for me?</line>
      </say>
    </state>
    <state trigger="time" after="3">
      <say who="patient">
        <line>Quite well, thank you.</line>
        <line>Only when I cough.</line>
        <line>Two glasses so far.</line>
        <line>My daughter, I hope.</line>
        <line>That is good to hear.</line>
        <line>I would like that.</line>
        <line>Not just now, thanks.</line>
        <line>Yes, I am fine.</line>
        <line>It is coming back.</line>
        <line>When can I go home?</line>
      </say>
    </state>
  </activity>

  <activity id="look-in" title="looking in">
    <state trigger="location">
      <play clip="talk" least="1.5" most="6"/>
      <say>
        <line>Just checking on you.</line>
        <line>I will be back soon.</line>
        <line>All right in here?</line>
      </say>
    </state>
  </activity>

  <activity id="notes" title="writing notes">
    <state trigger="location">
      <play clip="notes" least="6" most="3600"><touch event="area"/></play>
    </state>
  </activity>

  <activity id="desk-work" title="working at the station" stance="desk">
    <state trigger="location">
      <play clip="typing" least="4" most="3600"><touch event="area"/></play>
    </state>
  </activity>
</activities>
