<?xml version="1.0" encoding="UTF-8"?>
<!--
  What people are made from. Each role is dealt its number of looks from these choices, each as unlike the ones
  before as can be. docs/people.md describes every attribute. Ages run from 0, about 25 years, to 1, about 80.
-->
<cast version="1" grey-hair="#d2d0cc #b4b2b0 #e6e2da #8e8c8c #aaa094"
      accents="#8a2f42 #24456e #2f6f62 #b0683a #5a6a7e #c27a88 #3a3436">
  <face name="oval" sex="female" age="0" fullness="0.1" nose-width="0.92" nose-length="0.97"/>
  <face name="heart" sex="female" age="0.05" jaw="0.8" chin="1.05" cheekbones="1.2" nose-width="0.86"
        nose-length="0.9" lips="1.1" mouth-width="0.93" eye-opening="1.08" brow-arch="1.3" brow-weight="0.85"/>
  <face name="round" sex="female" age="0.25" fullness="0.85" nose-width="1.28" nose-length="0.95" nose-bridge="0.8"
        lips="1.3" mouth-width="1.08" eye-opening="0.98"/>
  <face name="broad" sex="female" age="0.1" fullness="0.35" jaw="1.1" chin="0.85" cheekbones="1.35"
        nose-length="0.9" nose-bridge="0.65" eye-opening="0.84" eye-tilt="0.7" brow-arch="0.7" mouth-width="0.95"/>
  <face name="long" sex="female" age="0.3" chin="1.3" jaw="0.9" cheekbones="0.85" nose-length="1.12"
        nose-bridge="1.3" lips="1.05" eye-opening="1.05" brow-weight="1.25"/>
  <face name="square" sex="female" age="0.62" fullness="0.5" jaw="1.3" nose-width="1.08" nose-length="1.03"
        lips="0.85" mouth-width="1.05" eye-tilt="-0.2" brow-weight="0.85"/>
  <face name="fine" sex="female" age="0.95" fullness="0.1" jaw="0.9" cheekbones="1.15" nose-length="1.08"
        nose-bridge="1.15" lips="0.7" brow-weight="0.8" brow-arch="1.2"/>
  <face name="soft" sex="female" age="0.85" fullness="0.8" chin="0.9" nose-width="1.2" nose-bridge="0.85"
        lips="0.95" eye-opening="0.94" brow-weight="0.8"/>
  <face name="even" sex="male" age="0.25" fullness="0.1" nose-width="1.05" nose-length="1.08" lips="0.9"/>
  <face name="lean" sex="male" age="0" jaw="0.72" chin="0.85" cheekbones="1.25" nose-length="0.95"
        nose-bridge="0.7" eye-opening="0.92" eye-tilt="0.6" brow-arch="0.7" mouth-width="0.94"/>
  <face name="strong" sex="male" age="0.45" fullness="0.65" jaw="1.1" nose-width="1.35" nose-bridge="0.85"
        lips="1.25" mouth-width="1.08" eye-opening="1.04" brow-weight="0.9"/>
  <face name="jowly" sex="male" age="1" fullness="0.6" nose-width="1.15" nose-length="1.14" lips="0.7"/>
  <face name="craggy" sex="male" age="0.75" jaw="0.85" chin="1.2" cheekbones="1.15" nose-length="1.2"
        nose-bridge="1.35" lips="0.8" eye-tilt="-0.3" brow-weight="1.25"/>

  <build sex="female" heavy="0" height="1.56 1.76"/>
  <build sex="female" heavy="0.35" height="1.55 1.75"/>
  <build sex="female" heavy="0.85" height="1.55 1.72"/>
  <build sex="male" heavy="0.1" height="1.70 1.90"/>
  <build sex="male" heavy="0.7" height="1.68 1.87"/>

  <complexion skin="#f0c2a6" hair="#c8a468 #9a4e2a #8a5a34" eyes="#5a86b0 #5f8a66"/>
  <complexion skin="#e9b999" hair="#6a3a22 #b98e52 #3a2820" eyes="#4f7a5a #5a80a0 #6a4a28"/>
  <complexion skin="#e6bc98" hair="#2e2426 #46302a" eyes="#50321e"/>
  <complexion skin="#d4a07a" hair="#3a2820 #5c3822 #2a211f" eyes="#5a3820 #6e6a38"/>
  <complexion skin="#bd8760" hair="#2a211f #40291e" eyes="#5a3820"/>
  <complexion skin="#9a6644" hair="#2a1f1d #38241a" eyes="#4a2c18"/>
  <complexion skin="#7c4e36" hair="#241c1b" eyes="#4a2c18"/>

  <hair style="bun" sex="female"/>
  <hair style="ponytail" sex="female" age="0 0.6"/>
  <hair style="plait" sex="female" age="0 0.6" weight="0.6"/>
  <hair style="bob" sex="female"/>
  <hair style="pixie" sex="female" weight="0.7"/>
  <hair style="curls" sex="female" weight="0.7"/>
  <hair style="headscarf" sex="female" weight="0.2"/>
  <hair style="side-part" sex="male"/>
  <hair style="crop" sex="male"/>
  <hair style="curls" sex="male" age="0 0.6" weight="0.5"/>
  <hair style="balding" sex="male" age="0.4 1"/>

  <!-- A role keeps to one family of colours. Yellow is left to isolation gowns, and violet to gloves. -->
  <role name="nurse" looks="36" men="0.25" age="0 0.7" shoes="#f0f0f0 #2c2c30 #9aa4ae #e4e8f0">
    <clothes outfit="scrubs" top="#3f8fc4" trim="#2c6c9e" trousers="#3a84b6"/>
    <clothes outfit="scrubs" top="#2c4a7c" trim="#7ea6d8"/>
    <clothes outfit="scrubs" top="#229a9c" trim="#167276"/>
    <clothes outfit="scrubs" top="#86b6e2" trim="#3c6ca4" trousers="#34507e"/>
    <clothes outfit="scrubs" top="#1c6a80" trim="#8fd0d4"/>
  </role>
  <role name="auxiliary" looks="10" men="0.4" age="0 0.7" shoes="#2c2c30 #50545c">
    <clothes outfit="tunic" top="#9c3450" trim="#f2eaec" trousers="#38364a"/>
    <clothes outfit="tunic" top="#c85a6a" trim="#f6eeee" trousers="#34343c"/>
  </role>
  <role name="doctor" looks="10" men="0.5" age="0 0.8" shoes="#5a3a28 #26262a">
    <clothes outfit="coat" top="#f8f9fb" trim="#9dbde0" trousers="#3c4454"/>
    <clothes outfit="coat" top="#f8f9fb" trim="#d898a4" trousers="#2e2e36"/>
    <clothes outfit="coat" top="#f8f9fb" trim="#4f9484" trousers="#6e6252"/>
    <clothes outfit="coat" top="#f8f9fb" trim="#40507c" trousers="#62666e"/>
  </role>
  <role name="other" looks="6" men="0.45" age="0 0.7" shoes="#f0f0f0 #2c2c30">
    <clothes outfit="polo" top="#52925e" trim="#2e6c3a" trousers="#b4a484"/>
    <clothes outfit="polo" top="#2c6444" trim="#dfe8dc" trousers="#34384a"/>
  </role>
  <role name="patient" looks="32" men="0.5" age="0.3 1" shoes="#7a5a50 #8a94a4">
    <clothes outfit="patient-gown" top="#c4dfe0" trim="#5e9aa8"/>
    <clothes outfit="patient-gown" top="#c8d6ee" trim="#6482b8"/>
    <clothes outfit="patient-gown" top="#d2e4cc" trim="#6c9c78"/>
  </role>
  <role name="visitor" looks="30" men="0.45" shoes="#b8483c #5a3a28 #e8e4dc #2c2c30">
    <clothes outfit="jumper" top="#d4763a" trim="#b45e2a" trousers="#3e5878"/>
    <clothes outfit="jumper" top="#b8a88c" trim="#9c8c70" trousers="#2e3a52"/>
    <clothes outfit="jumper" top="#5c6066" trim="#484c52" trousers="#56749a"/>
    <clothes outfit="jumper" top="#7e5a40" trim="#664630" trousers="#2e2e34"/>
    <clothes outfit="jumper" top="#78804a" trim="#60683a" trousers="#3e5878"/>
    <clothes outfit="jumper" top="#e0d6c2" trim="#c4b89e" trousers="#6a5240"/>
    <clothes outfit="jumper" top="#a8482c" trim="#8a3820" trousers="#34363c"/>
    <clothes outfit="jumper" top="#2e2e32" trim="#48484e" trousers="#8c8470"/>
  </role>
</cast>
