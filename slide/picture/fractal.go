package picture

import "math"

// paintFractal paints the spirals of a Julia set. The set looks the same upside down, so its colours change with the place.
func paintFractal(c *canvas) {
	const seed, steps, escaped = -0.7269 + 0.1889i, 200, 64
	grounds := corners{0x1020a0, 0xb01078, 0x008c78, 0xc83810}
	lights := corners{0x20e0ff, 0xffa040, 0xc0ff50, 0xffe840}
	c.paint(0, 0, 1, 1, func(x, y float64) (rgb, float64) {
		z, step := complex(x-0.5, y-0.5)*(1.05-0.62i), 0
		size := 0.0
		for ; step < steps && size < escaped; step++ {
			z = z*z + seed
			size = real(z)*real(z) + imag(z)*imag(z)
		}
		ground := grounds.at(x, y)
		if size < escaped {
			return ground.times(0.25), 1
		}
		// The overshoot makes the count of steps continuous.
		slow := math.Sqrt(max(0, float64(step)-math.Log2(math.Log2(size))) / steps)
		colour := ground.times(0.35+0.75*fade(0.08, 0.3, slow)).mix(lights.at(x, y), fade(0.26, 0.52, slow))
		return colour.mix(white.rgb(), fade(0.48, 0.7, slow)).mix(ground.times(0.25), fade(0.68, 1, slow)), 1
	})
}
