package picture

import "math"

// paintBalloons paints hot-air balloons over patchwork fields.
func paintBalloons(c *canvas) {
	c.fillSmooth(morningSky)
	c.disc(0.07, 0.56, 0.04, hexColour(0xfffff0).rgb())
	c.land(0.78, func(x float64) float64 { return 0.76 - 0.17*fractalNoise(5*x, 2.5) }, func(x, _, depth float64) rgb {
		return gradient{0xc88ca0, 0x7884c0, 0x4070b0}.at(x).mix(gradient{0xffdca8, 0xb8dce8}.at(x), clamp(7*depth))
	})
	paintFields(c)
	for _, b := range []balloon{
		{0.32, 0.065, 0.04, []hexColour{0xff8c1c, 0xfff4dc}},
		{0.17, 0.47, 0.05, []hexColour{0x14a058, 0xf0f060}},
		{0.29, 0.645, 0.036, []hexColour{0x2040c0, 0x60d0ff}},
		{0.93, 0.50, 0.045, []hexColour{0xe02838, 0xffffff}},
		{0.87, 0.13, 0.075, []hexColour{0xffd020, 0xffd020, 0x283c98}},
		{0.14, 0.17, 0.10, []hexColour{0xf03c8c, 0xfff0f4, 0x8030b0, 0xfff0f4}},
		{0.73, 0.52, 0.115, []hexColour{0x00a0a8, 0xfff8e4, 0xff7820, 0xfff8e4}},
		{0.46, 0.35, 0.195, []hexColour{0x8c2ca8, 0xe02040, 0xf85028, 0xff9818, 0xffdc28, 0x80cc30, 0x10a880, 0x1880d8, 0x3840b8, 0x8c2ca8}},
	} {
		b.paint(c)
	}
	for _, at := range [][2]float64{{0.66, 0.07}, {0.72, 0.12}, {0.75, 0.05}, {0.94, 0.34}} {
		c.bird(at[0], at[1], 0.022, white.rgb())
	}
}

func morningSky(x, y float64) rgb {
	sky := gradient{0x48a8e8, 0x98d0f0, 0xffd8c0, 0xffb860}.at(y/0.7).mix(gradient{0x0c38a0, 0x2078d8, 0x58c0e8, 0xc0f0e8}.at(y/0.7), x)
	cloud := fractalNoise(4*x+3, 8*y+1)
	beneath := fractalNoise(4*x+2.9, 8*y+1.2)
	lit := hexColour(0xb8bce0).rgb().mix(hexColour(0xfffaf0).rgb(), clamp(0.7+4*(beneath-cloud)))
	return sky.mix(lit, 0.9*smoothstep(0.54, 0.68, cloud)).mix(hexColour(0xfff4c0).rgb(), 0.8*smoothstep(0.25, 0, length(x-0.07, y-0.56)))
}

func paintFields(c *canvas) {
	const hills = 4
	crops := [hills]gradient{
		{0xd8c878, 0x88b878, 0xb0cc88, 0x509888},
		{0xf0c040, 0x68b048, 0xd8d858, 0x389060, 0x9880c8},
		{0x70a828, 0xe88830, 0xf8d838, 0x48a040, 0x208060, 0xd0b048},
		{0xd83838, 0xf07898, 0x389030, 0x98c030, 0x7850b8, 0x4838a0},
	}
	for hill, crop := range crops {
		near := float64(hill)
		skyline := func(x float64) float64 { return 0.745 + 0.056*near + 0.022*math.Sin(5*x+2.3*near) }
		c.land(0.83+0.057*near, skyline, func(x, _, depth float64) rgb {
			fields := 13 - 2*near
			field, across := math.Modf((x-(x-0.5)*depth*4)*fields + 0.4)
			furrows := 1 + 0.03*(near+1)*math.Sin(16*math.Pi*across)
			colour := crop.at(field / fields).times(furrows * (1.08 - 2*depth))
			return colour.mix(hexColour(0x286038).rgb(), 0.7*c.coverage(0.002-min(across, 1-across)/fields))
		})
		for tree := range 7 {
			x := hashToUnit(tree, 20+hill)
			size := (0.007 + 0.004*near) * (0.7 + 0.6*hashToUnit(hill, tree))
			c.ball(x, skyline(x)-0.5*size, size, func(u, v, _ float64) rgb { return gradient{0x68a840, 0x104830}.at(0.55 + 0.3*(u+v)) })
		}
	}
}

type balloon struct {
	x, y, radius float64
	stripes      []hexColour // from the left, repeated if there are too few
}

func (b balloon) paint(c *canvas) {
	const shoulder, mouth, basket, gores = 0.6, 1.3, 1.5, 10 // the first three in radii below the centre
	r := b.radius
	wicker := hexColour(0x7c4820).rgb()
	for _, side := range []float64{-r, r} {
		c.stroke(b.x+0.18*side, b.y+mouth*r, b.x+0.09*side, b.y+basket*r, 0.008*r, wicker.times(0.6))
	}
	c.glow(b.x, b.y+(mouth+0.05)*r, 0.18*r, hexColour(0xffd040).rgb(), 1)
	c.paintSquare(b.x, b.y+(basket+0.08)*r, 0.11*r, func(u, v float64) (rgb, float64) {
		return wicker.times(1 - 0.3*u + 0.1*math.Sin(14*v)), c.coverage(0.11 * r * (0.9 - 0.1*v - math.Abs(u)))
	})
	c.paint(b.x-r, b.y-r, b.x+r, b.y+mouth*r, func(x, y float64) (rgb, float64) {
		u, v := (x-b.x)/r, (y-b.y)/r
		reach := math.Sqrt(clamp(1 - v*v))
		depth := 1 - length(u, v)
		if v > shoulder {
			reach = 0.8 - 0.75*(v-shoulder) - 0.15*(v-shoulder)*(v-shoulder)
			depth = 0.8 * (reach - math.Abs(u))
		}
		cover := c.coverage(depth * r)
		if cover == 0 {
			return rgb{}, 0
		}
		round := 2*clamp(0.5+0.5*u/(reach+1e-9)) - 1
		gore, across := math.Modf((0.5 + 0.499*round*(0.68+0.32*round*round)) * gores)
		cloth := b.stripes[int(gore)%len(b.stripes)].rgb()
		light := 0.8 - 0.2*round - 0.14*v + 0.7*across*(1-across)
		if v > mouth-0.1 {
			light *= 0.5
		}
		return cloth.times(light).mix(white.rgb(), 0.35*smoothstep(0.7, 0, length(u+0.4, v+0.4))), cover
	})
}
