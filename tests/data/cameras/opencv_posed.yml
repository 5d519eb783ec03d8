%YAML:1.0
image_Width: 80
image_Height: 60
Camera_Matrix: !!opencv-matrix
   rows: 3
   cols: 3
   dt: d
   data: [ 1.0e+002, 0., 39.5, 0.,
       100., 29.5, 0., 0., 1. ]
dist_coeffs: [ -0.1, 0., 0.01, 0., 0. ]
rvec: [ 0., -1.5707963267948966, 0. ]
tvec: [ 3., -2., -1. ]
