package picture

import "math"

// paintPlanets paints a ringed giant and its neighbours before a nebula.
func paintPlanets(c *canvas) {
	c.fillSmooth(nebula)
	c.stars(420, 1)
	for i := range 12 {
		x := hashToUnit(i, 31)
		y := hashToUnit(i, 32)
		size := 0.012 + 0.016*hashToUnit(i, 33)
		c.paintSquare(x, y, size, func(u, v float64) (rgb, float64) {
			return white.rgb(), clamp(1.5 * (1 - math.Sqrt(math.Abs(u)) - math.Sqrt(math.Abs(v))))
		})
	}
	c.disc(0.04, 0.05, 0.12, hexColour(0xfffce4).rgb())
	for i := range 30 { // a comet
		behind := float64(i) / 30
		c.glow(0.5+0.2*behind, 0.14-0.07*behind-0.04*behind*behind, 0.018+0.03*behind, hexColour(0xd8ffff).rgb(), 0.9*(1-behind)*(1-behind))
	}
	paintPlanet(c, 0.85, 0.17, 0.085, func(u, v float64) rgb {
		return gradient{0x701810, 0xd84c20, 0xffb070}.at(1.6*fractalNoise(3*u+4, 3*v)-0.25).mix(white.rgb(), smoothstep(-0.72, -0.85, v+0.2*u))
	})
	paintPlanet(c, 0.11, 0.40, 0.048, func(u, v float64) rgb { return gradient{0x609820, 0xf0ff90}.at(fractalNoise(2*u, 5*v)) })
	paintPlanet(c, 0.87, 0.86, 0.10, func(u, v float64) rgb { return gradient{0x3828c0, 0x58a0ff, 0xe0ffff}.at(fractalNoise(u+9, 5*v+2*u)) })
	paintPlanet(c, 0.58, 0.89, 0.045, func(u, v float64) rgb { return gradient{0x686078, 0xffffff}.at(fractalNoise(4*u, 4*v)) })
	paintPlanet(c, 0.40, 0.17, 0.035, func(u, v float64) rgb { return gradient{0x20a0a0, 0xd0fff0}.at(fractalNoise(u, 4*v)) })
	c.glow(0.2, 0.83, 0.3, hexColour(0x90e0ff).rgb(), 1)
	paintPlanet(c, 0.2, 0.83, 0.15, func(u, v float64) rgb {
		height := fractalNoise(2.2*u+11, 2.2*v+4)
		ground := gradient{0x0838a8, 0x2098e0}.at(2*height).mix(gradient{0x30a040, 0xe0c878}.at(5*(height-0.55)), smoothstep(0.52, 0.53, height))
		return ground.mix(white.rgb(), 0.9*smoothstep(0.55, 0.72, fractalNoise(2*u+v, 6*v+20)))
	})
	paintRings(c, -1)
	paintPlanet(c, giantX, giantY, giantRadius, func(u, v float64) rgb {
		latitude := v + ringTilt*u + 0.1*u*u + 0.07*noise(5*u, 9*v)
		bands := gradient{0xa03848, 0xf08838, 0xffe8b8}.at(0.65*noise(7*latitude, 2) + 0.45*noise(23*latitude, 5))
		return bands.mix(hexColour(0xd03020).rgb(), smoothstep(0.2, 0.13, length(0.65*(u-0.2), v+0.42+ringTilt*(u-0.2))))
	})
	paintRings(c, 1)
}

const giantX, giantY, giantRadius, ringTilt = 0.53, 0.48, 0.215, 0.36

func nebula(x, y float64) rgb {
	gas := fractalNoise(4*x+1.5*noise(3*x, 3*y+8), 4*y+1.5*noise(3*x+5, 3*y))
	tint := gradient{0xff7828, 0xd02888, 0x5830d8}.at(x).mix(gradient{0x1848c8, 0x00b0a0, 0xe03898}.at(x), smoothstep(0.15, 0.95, y))
	space := hexColour(0x100c38).rgb().mix(tint, 0.2+0.8*smoothstep(0.25, 0.75, gas)).mix(hexColour(0xffe0f0).rgb(), 0.4*smoothstep(0.62, 0.9, gas))
	sunlight := smoothstep(0.42, 0.05, length(x-0.04, y-0.05))
	return space.mix(gradient{0xff7020, 0xffe070}.at(sunlight), sunlight)
}

// paintPlanet paints a sphere with the surface given, lit from the top left.
func paintPlanet(c *canvas, x, y, radius float64, surface func(u, v float64) rgb) {
	c.ball(x, y, radius, func(u, v, toward float64) rgb {
		bulge := 1.3 - 0.3*toward
		return hexColour(0x140c30).rgb().mix(surface(u*bulge, v*bulge), 0.18+0.9*smoothstep(-0.3, 0.85, 0.65*toward-0.55*u-0.5*v))
	})
}

// paintRings paints the giant's rings: the half behind it for side -1, the half in front for 1.
func paintRings(c *canvas, side float64) {
	const inner, outer, flatness = 0.27, 0.45, 3.6
	c.paint(giantX-outer, giantY-outer/2, giantX+outer, giantY+outer/2, func(x, y float64) (rgb, float64) {
		u, v := x-giantX-ringTilt*(y-giantY), y-giantY+ringTilt*(x-giantX)
		out := (length(u, flatness*v)/1.06 - inner) / (outer - inner)
		if out < 0 || out > 1 || (v < 0) != (side < 0) {
			return rgb{}, 0
		}
		dust := smoothstep(0, 0.05, out) * smoothstep(1, 0.96, out) * smoothstep(0.015, 0.05, math.Abs(out-0.62))
		return gradient{0xb87890, 0xffe0a8, 0xfff4e0, 0x98c8f0}.at(out).times(0.95 - 0.4*u), dust * (0.68 + 0.32*noise(26*out, 0))
	})
}
