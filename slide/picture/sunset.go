package picture

import "math"

const (
	horizon = 0.58 // below the middle, so that whatever the lake mirrors is on the canvas
	sunX    = 0.62
	sunY    = 0.425
)

// paintSunset paints mountains over a lake, with night coming on from the left.
func paintSunset(c *canvas) {
	c.fillSmooth(eveningSky)
	c.stars(70, 0.15)
	for i := range 24 { // a shooting star
		behind := float64(i) / 24
		c.glow(0.42-0.11*behind, 0.075-0.055*behind, 0.012*(1-0.6*behind), white.rgb(), 1-behind)
	}
	c.glow(0.15, 0.13, 0.12, hexColour(0xb8d4ff).rgb(), 0.45)
	c.paintSquare(0.15, 0.13, 0.048, func(u, v float64) (rgb, float64) {
		return hexColour(0xfff8e0).rgb(), c.coverage(0.048 * min(1-length(u, v), length(u+0.42, v+0.25)-0.88))
	})
	c.disc(sunX, sunY, 0.075, hexColour(0xfffbdc).rgb())
	paintMountains(c)
	for i, at := range [][2]float64{{0.76, 0.25}, {0.83, 0.21}, {0.87, 0.28}, {0.70, 0.18}, {0.94, 0.16}} {
		c.bird(at[0], at[1], 0.024-0.002*float64(i), hexColour(0x3a1440).rgb())
	}
	paintLake(c)
	paintBoat(c, 0.43, 0.79)
	c.bird(0.25, 0.8, 0.03, hexColour(0xffe8e0).rgb())
	paintShores(c)
}

func eveningSky(x, y float64) rgb {
	night := gradient{0x081450, 0x1c3c94, 0x6450b4, 0xd8649c, 0xff9478}
	day := gradient{0x6c2c94, 0xd83c84, 0xff7048, 0xffb040, 0xffe078}
	sky := night.at(y/horizon).mix(day.at(y/horizon), x)
	nearSun := smoothstep(0.36, 0, length(0.8*(x-sunX), y-sunY))
	cloud := fractalNoise(3.2*x+5, 15*y+2.5*x)
	lit := gradient{0x7c68c8, 0xff8ca0, 0xffd890}.at(0.45*x + 1.3*y)
	sky = sky.mix(lit, 0.85*smoothstep(0.5, 0.68, cloud)).mix(sky.times(0.72), 0.7*smoothstep(0.66, 0.85, cloud))
	return sky.mix(hexColour(0xffeca0).rgb(), 0.9*nearSun*nearSun)
}

func paintMountains(c *canvas) {
	ranges := []struct {
		rise, rough float64
		rock, mist  gradient
	}{
		{0.25, 5, gradient{0x4c48a8, 0xb85490, 0xe86858}, gradient{0xa878c8, 0xffb080, 0xffc060}},
		{0.14, 7, gradient{0x242c80, 0x743484, 0xa83060}, gradient{0x5068b8, 0xe87880, 0xf07050}},
		{0.06, 9, gradient{0x0c2c50, 0x38205c, 0x5c1844}, gradient{0x185078, 0x703070, 0x902c50}},
	}
	for i, r := range ranges {
		c.land(horizon, func(x float64) float64 {
			valley := 0.38 + 0.62*smoothstep(0, 0.36, math.Abs(x-sunX))
			crags := 1 - 1.3*math.Abs(2*fractalNoise(r.rough*x, 3.4+float64(5*i))-1)
			return horizon - r.rise*valley*(0.5+0.55*crags)
		}, func(x, y, depth float64) rgb {
			gullies := 0.9 + 0.2*smoothstep(0.4, 0.6, noise(26*x+14*depth*math.Sin(17*x), 9*y))
			return r.rock.at(x).times(gullies).mix(r.mist.at(x), clamp(1.3*depth/r.rise))
		})
	}
	for i := range 46 {
		x := math.Mod(0.8+0.62*hashToUnit(i, 7), 1)
		c.pine(x, horizon+0.004, 0.025+0.035*hashToUnit(i, 8), gradient{0x06243c, 0x38123c}.at(x))
	}
}

// paintLake mirrors what is above the horizon, shifted by ripples.
func paintLake(c *canvas) {
	c.paint(0, horizon+c.pixel, 1, 1, func(x, y float64) (rgb, float64) {
		near := (y - horizon) / (1 - horizon)
		ripple := noise(x*14/(0.6+near), 110*math.Sqrt(near)) - 0.5
		mirrored := c.row(c.rowAt(horizon - c.pixel/2 - 0.95*(y-horizon)))[c.columnAt(x+ripple*(0.008+0.06*near))]
		water := mirrored.mix(gradient{0x04687c, 0x1858a8, 0x582c90}.at(x), 0.16+0.5*near).times(1 + 0.2*ripple)
		glitter := smoothstep(0.04+0.13*near, 0, math.Abs(x-sunX)) * smoothstep(0, 0.3, ripple)
		return water.mix(hexColour(0xffe8a0).rgb(), glitter*(1-0.4*near)), 1
	})
}

func paintBoat(c *canvas, x, waterline float64) {
	const mast, hull = 0.17, 0.022
	deck := waterline - hull
	c.paint(x-0.08, waterline, x+0.08, waterline+0.07, func(px, py float64) (rgb, float64) {
		return hexColour(0x201848).rgb(), 0.55 * smoothstep(0.07, 0, py-waterline) * smoothstep(0.07, 0.05, math.Abs(px-x)+0.008*math.Sin(600*py))
	})
	c.paint(x-0.08, deck-mast, x+0.08, waterline, func(px, py float64) (rgb, float64) {
		if py > deck {
			return hexColour(0x8c1830).rgb(), c.coverage(0.078 - math.Abs(px-x) - (py - deck))
		}
		down := clamp(1 - (deck-py)/mast)
		reach := 0.072 * down * (1.5 - 0.5*down)
		cloth := gradient{0xffffff, 0xf0c0c8}
		if px > x {
			reach = 0.07 * (down - 0.12)
			cloth = gradient{0xffd060, 0xff8838}
		}
		return cloth.at(down), c.coverage(min(reach-math.Abs(px-x), deck-0.008-py))
	})
	c.stroke(x, deck, x, deck-mast, 0.0018, hexColour(0x301030).rgb())
}

// paintShores paints the near banks: pines and a tent on the left, lupins on the right.
func paintShores(c *canvas) {
	bank := func(x float64) float64 {
		return 1.02 - 0.17*smoothstep(0.44, -0.05, x) - 0.1*smoothstep(0.62, 1.05, x) + 0.012*noise(30*x, 0)
	}
	c.land(1, bank, func(x, _, depth float64) rgb { return gradient{0x145440, 0x102c38, 0x2c1038}.at(x).times(1 - 4*depth) })
	c.pine(0.125, 0.91, 0.27, hexColour(0x0a3840).rgb())
	c.pine(0.045, 0.90, 0.42, hexColour(0x06242c).rgb())
	c.glow(0.2, 0.94, 0.11, hexColour(0xffa030).rgb(), 0.7)
	c.paint(0.14, 0.885, 0.26, 0.96, func(x, y float64) (rgb, float64) {
		depth := 0.8*(y-0.885) - math.Abs(x-0.2)
		return hexColour(0xf87820).rgb().mix(hexColour(0xfff0a0).rgb(), c.coverage(0.4*(y-0.91)-math.Abs(x-0.2))), c.coverage(depth)
	})
	for i := range 22 {
		x := 0.72 + 0.28*(float64(i)+hashToUnit(i, 4))/22
		top := bank(x) - 0.04 - 0.09*hashToUnit(i, 5)
		lean := 0.03 * (hashToUnit(i, 6) - 0.6)
		c.stroke(x-lean, 1, x, top, 0.0015, hexColour(0x14182c).rgb())
		for bud := range 12 {
			down := float64(bud) / 12
			c.disc(x+0.007*down*float64(bud%2*2-1), top+0.05*down, 0.003+0.0035*down, gradient{0xffe070, 0xff70a8, 0xc8a0ff}.at(hashToUnit(i, 9)).times(1-0.35*down))
		}
	}
}
