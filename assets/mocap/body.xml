<?xml version="1.0" encoding="UTF-8"?>
<!-- The chains that `wardsim mocap` fits. A limb that no joint carries is a root, and moves freely. -->
<body version="1">
  <chain from="chest">
    <joint name="neck" type="spherical" limb="head"/>
  </chain>
  <chain from="chest">
    <joint name="shoulder_l" type="spherical" limb="upper_arm_l"/>
    <joint name="elbow_l" type="revolute" limb="forearm_l"/>
    <joint name="wrist_l" type="revolute" limb="hand_l"/>
  </chain>
  <chain from="chest">
    <joint name="shoulder_r" type="spherical" limb="upper_arm_r"/>
    <joint name="elbow_r" type="revolute" limb="forearm_r"/>
    <joint name="wrist_r" type="revolute" limb="hand_r"/>
  </chain>
  <chain from="pelvis">
    <joint name="hip_l" type="spherical" limb="thigh_l"/>
    <joint name="knee_l" type="revolute" limb="shank_l"/>
    <joint name="ankle_l" type="revolute" limb="foot_l"/>
  </chain>
  <chain from="pelvis">
    <joint name="hip_r" type="spherical" limb="thigh_r"/>
    <joint name="knee_r" type="revolute" limb="shank_r"/>
    <joint name="ankle_r" type="revolute" limb="foot_r"/>
  </chain>
</body>
