package picture

import "math"

// paintGlass paints a stained-glass rose window whose colours go once round the rainbow.
func paintGlass(c *canvas) {
	const lead = 0.0032
	rainbow := gradient{0xf02838, 0xff8018, 0xffd820, 0x58c828, 0x00b8a0, 0x1888f0, 0x5840e0, 0xc830c0, 0xf02838}
	c.paint(0, 0, 1, 1, func(x, y float64) (rgb, float64) {
		p := rosePane(x-0.5, y-0.5)
		_, hue := math.Modf(p.turn + 2)
		colour := rainbow.at(hue).times(min(p.light, 1)).mix(hexColour(0xfffce8).rgb(), clamp(p.light-1))
		colour = colour.times(0.66 + 0.26*smoothstep(0, 0.022, p.depth) + 0.2*noise(45*x+20*y, 30*y))
		return hexColour(0x18121c).rgb().mix(colour, c.coverage(p.depth-lead)), 1
	})
}

// pane is the piece of glass under a point.
type pane struct {
	turn  float64 // its hue, as a share of the rainbow
	light float64 // below 1 it is darkened, above 1 paled
	depth float64 // how far the point is from the lead strip round the pane
}

func rosePane(x, y float64) pane {
	const boss, heart, petals, roundels, rim = 0.05, 0.17, 0.345, 0.455, 0.49
	radius := length(x, y)
	turn := math.Atan2(y, x)/(2*math.Pi) + 0.5
	// sector cuts the circle into count sectors. It returns the middle of the one that holds the point, and
	// the point's distances from that middle and from the sector's edge.
	sector := func(count, shift float64) (middle, offset, edge float64) {
		middle = (math.Floor(turn*count+shift) + 0.5 - shift) / count
		offset = 2 * math.Pi * radius * math.Abs(turn-middle)
		return middle, offset, math.Pi*radius/count - offset
	}
	// ring holds one shape in each sector, with other glass between them.
	ring := func(from, to, count, shift, light, betweenLight float64, shape func(offset float64) float64) pane {
		middle, offset, _ := sector(count, shift)
		between, _, _ := sector(count, shift+0.5)
		depth := shape(offset)
		bounds := min(radius-from, to-radius)
		if depth > 0.03 {
			return pane{middle + 0.04, light + 0.45, min(depth-0.03, bounds)}
		} else if depth > 0 {
			return pane{middle, light, min(depth, 0.03-depth+0.002, bounds)}
		}
		return pane{between + 0.06, betweenLight, min(-depth, bounds)}
	}
	petal := func(from, to, width float64) func(float64) float64 {
		return func(offset float64) float64 {
			along := (radius - from) / (to - from)
			return 0.85 * (width*6.75*along*along*(1-along)*0.6 + width*1.6*along*(1-along) - offset)
		}
	}
	switch {
	case radius < boss:
		return pane{0.25, 1.55, boss - radius}
	case radius < heart:
		return ring(boss, heart, 8, 0, 1.15, 0.6, petal(boss-0.01, heart, 0.04))
	case radius < petals:
		return ring(heart, petals, 12, 0.5, 1, 0.62, petal(heart-0.05, petals, 0.066))
	case radius < roundels:
		return ring(petals, roundels, 18, 0, 1.05, 0.7, func(offset float64) float64 { return 0.055 - length(offset, radius-0.4) })
	case radius < rim:
		middle, _, edge := sector(36, 0)
		return pane{middle, 1.2 + 0.4*float64(int(middle*36)%2), min(edge, radius-roundels, rim-radius)}
	}
	middle, _, edge := sector(40, 0)
	course, out := math.Modf((radius - rim) / 0.06)
	variation := hashToUnit(int(middle*40), int(course))
	return pane{middle + 0.35 + 0.07*course, 0.55 + 0.6*variation, min(edge, 0.06*min(out, 1-out))}
}
