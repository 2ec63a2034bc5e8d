package picture

import "math"

// rgb is a colour whose parts run from 0 to 1.
type rgb struct{ r, g, b float32 }

// hexColour is a colour written as 0xRRGGBB.
type hexColour uint32

const white, black hexColour = 0xffffff, 0

func (i hexColour) rgb() rgb {
	const unit = 1.0 / 255
	return rgb{float32(i>>16) * unit, float32(i>>8&0xff) * unit, float32(i&0xff) * unit}
}

// mix blends two colours: it gives c when t is 0, and d when t is 1.
func (c rgb) mix(d rgb, t float64) rgb {
	s := float32(t)
	return rgb{c.r + (d.r-c.r)*s, c.g + (d.g-c.g)*s, c.b + (d.b-c.b)*s}
}

func (c rgb) times(light float64) rgb {
	s := float32(light)
	return rgb{c.r * s, c.g * s, c.b * s}
}

// gradient blends through evenly spaced colours.
type gradient []hexColour

func (r gradient) at(t float64) rgb {
	t = clamp(t) * float64(len(r)-1)
	i := min(int(t), len(r)-2)
	return r[i].rgb().mix(r[i+1].rgb(), t-float64(i))
}

// cornerGradient blends between colours at the top left, top right, bottom left and bottom right of a scene.
type cornerGradient [4]hexColour

func (c cornerGradient) at(x, y float64) rgb {
	return gradient(c[:2]).at(x).mix(gradient(c[2:]).at(x), y)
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

// smoothstep eases from 0 to 1 as t goes between two values, in either order.
func smoothstep(from, to, t float64) float64 {
	t = clamp((t - from) / (to - from))
	return t * t * (3 - 2*t)
}

// length is a faster math.Hypot, which does not guard against overflow.
func length(x, y float64) float64 { return math.Sqrt(x*x + y*y) }

// hashToUnit returns a number from 0 to 1 that looks random, but is always the same for one pair.
func hashToUnit(i, j int) float64 {
	h := uint32(i)*0x9e3779b1 + uint32(j)*0x7feb352d + 0x2545f491
	h = (h ^ h>>15) * 0x846ca68b
	h = (h ^ h>>13) * 0x9e3779b1
	return float64(h>>8) / (1 << 24)
}

// noise is value noise: it varies smoothly between 0 and 1, with peaks about 1 apart.
func noise(x, y float64) float64 {
	left, top := math.Floor(x), math.Floor(y)
	i := int(left)
	j := int(top)
	across := smoothstep(0, 1, x-left)
	above := hashToUnit(i, j)
	below := hashToUnit(i, j+1)
	above += (hashToUnit(i+1, j) - above) * across
	below += (hashToUnit(i+1, j+1) - below) * across
	return above + (below-above)*smoothstep(0, 1, y-top)
}

// fractalNoise is noise with finer detail added, as in clouds and ridges.
func fractalNoise(x, y float64) float64 {
	return (8*noise(x, y) + 4*noise(2.1*x+7, 2.1*y+3) + 2*noise(4.3*x+1, 4.3*y+9) + noise(8.9*x, 8.9*y+5)) / 15
}
