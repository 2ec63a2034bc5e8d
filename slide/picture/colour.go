package picture

import "math"

// rgb is a colour whose parts run from 0 to 1.
type rgb struct{ r, g, b float32 }

// ink is a colour written as 0xRRGGBB.
type ink uint32

const white, black ink = 0xffffff, 0

func (i ink) rgb() rgb {
	const unit = 1.0 / 255
	return rgb{float32(i>>16) * unit, float32(i>>8&0xff) * unit, float32(i&0xff) * unit}
}

// mix goes the share t of the way from c to d.
func (c rgb) mix(d rgb, t float64) rgb {
	s := float32(t)
	return rgb{c.r + (d.r-c.r)*s, c.g + (d.g-c.g)*s, c.b + (d.b-c.b)*s}
}

func (c rgb) times(light float64) rgb {
	s := float32(light)
	return rgb{c.r * s, c.g * s, c.b * s}
}

// ramp is a gradient through evenly spaced colours.
type ramp []ink

func (r ramp) at(t float64) rgb {
	t = clamp(t) * float64(len(r)-1)
	i := min(int(t), len(r)-2)
	return r[i].rgb().mix(r[i+1].rgb(), t-float64(i))
}

// corners is a gradient between the top left, top right, bottom left and bottom right of a scene.
type corners [4]ink

func (c corners) at(x, y float64) rgb {
	return ramp(c[:2]).at(x).mix(ramp(c[2:]).at(x), y)
}

func clamp(t float64) float64 {
	if t < 0 {
		return 0
	}
	if t > 1 {
		return 1
	}
	return t
}

// fade eases from 0 to 1 as t goes between two values, in either order.
func fade(from, to, t float64) float64 {
	t = clamp((t - from) / (to - from))
	return t * t * (3 - 2*t)
}

// length is math.Hypot without its costly care for overflow.
func length(x, y float64) float64 { return math.Sqrt(x*x + y*y) }

// chance is a fixed number from 0 to 1 for each pair.
func chance(i, j int) float64 {
	h := uint32(i)*0x9e3779b1 + uint32(j)*0x7feb352d + 0x2545f491
	h = (h ^ h>>15) * 0x846ca68b
	h = (h ^ h>>13) * 0x9e3779b1
	return float64(h>>8) / (1 << 24)
}

// noise wanders smoothly between 0 and 1, with features about 1 apart.
func noise(x, y float64) float64 {
	left, top := math.Floor(x), math.Floor(y)
	i, j, across := int(left), int(top), fade(0, 1, x-left)
	above, below := chance(i, j), chance(i, j+1)
	above += (chance(i+1, j) - above) * across
	below += (chance(i+1, j+1) - below) * across
	return above + (below-above)*fade(0, 1, y-top)
}

// billow is noise with finer detail added, as in clouds and ridges.
func billow(x, y float64) float64 {
	return (8*noise(x, y) + 4*noise(2.1*x+7, 2.1*y+3) + 2*noise(4.3*x+1, 4.3*y+9) + noise(8.9*x, 8.9*y+5)) / 15
}
