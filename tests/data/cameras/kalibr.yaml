cam0:
  camera_model: pinhole
  intrinsics: [100, 100, 39.5, 29.5]
  distortion_model: radtan
  distortion_coeffs: [-0.1, 0, 0.01, 0]
  resolution: [80, 60]
cam1:
  T_cn_cnm1:
  - [1, 0, 0, 0.1]
  - [0, 1, 0, 0]
  - [0, 0, 1, 0]
  - [0, 0, 0, 1]
  camera_model: ds
  intrinsics: [-0.2, 0.6, 100, 100, 39.5, 29.5]
  distortion_model: none
  distortion_coeffs: []
  resolution: [80, 60]
