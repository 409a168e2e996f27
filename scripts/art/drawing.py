"""Shapes in the game's style, as SVG text that SDL_image can draw. Most are drawn around the origin."""

import colorsys
import math
import re
from pathlib import Path

ASSETS = Path(__file__).resolve().parents[2] / "assets"

RED, ORANGE, GOLD, YELLOW, LIME, GREEN = "#f0303f", "#ff8d1e", "#ffc226", "#ffe14d", "#a5dd45", "#4cbb3c"
TEAL, SKY, BLUE, NAVY, PURPLE, PINK = "#1cbcae", "#6cd0fa", "#3282ea", "#2c2f80", "#9650e0", "#ff7fb2"
BROWN, WOOD, CREAM, WHITE, STEEL, INK = "#94552a", "#dc9c52", "#fff0cc", "#ffffff", "#b4c2d8", "#3a1a0a"
GRADIENT = re.compile(r"<(?:radial|linear)Gradient.*?</(?:radial|linear)Gradient>", re.DOTALL)


def shade(colour: str, amount: float) -> str:
    """Moves a colour toward white by a positive amount, and toward black by a negative one."""
    hue, light, saturation = colorsys.rgb_to_hls(*(value / 255 for value in bytes.fromhex(colour[1:])))
    light += amount * (1 - light if amount > 0 else light)
    if amount < 0:
        saturation *= 0.88
    return "#" + "".join(f"{round(value * 255):02x}" for value in colorsys.hls_to_rgb(hue, light, saturation))


def polar(radius: float, degrees: float) -> tuple[float, float]:
    """Returns the point at this angle, which is measured clockwise from straight up."""
    return round(radius * math.sin(math.radians(degrees)), 1), round(-radius * math.cos(math.radians(degrees)), 1)


def oval(x: float, y: float, rx: float, ry: float = 0) -> str:
    ry = ry or rx
    return f"M{x - rx:g} {y:g}a{rx:g} {ry:g} 0 1 0 {2 * rx:g} 0a{rx:g} {ry:g} 0 1 0 {-2 * rx:g} 0Z"


def box(x: float, y: float, width: float, height: float, radius: float = 2) -> str:
    r, across, down = f"{radius:g}", f"{width - 2 * radius:g}", f"{height - 2 * radius:g}"
    return (
        f"M{x + radius:g} {y:g}h{across}q{r} 0 {r} {r}v{down}q0 {r} -{r} {r}"
        f"h-{across}q-{r} 0 -{r} -{r}v-{down}q0 -{r} {r} -{r}Z"
    )


def spikes(count: int, outer: float, inner: float) -> str:
    corners = (polar(inner if step % 2 else outer, step * 180 / count) for step in range(2 * count))
    return "M" + "L".join(f"{x:g} {y:g}" for x, y in corners) + "Z"


def scallops(count: int, radius: float, bulge: float) -> str:
    corners = (polar(radius, (step + 0.5) * 360 / count) for step in range(count + 1))
    return "M" + f"A{bulge:g} {bulge:g} 0 0 1 ".join(f"{x:g} {y:g}" for x, y in corners) + "Z"


def flat(path: str, colour: str, opacity: float = 1) -> str:
    return f'<path d="{path}" fill="{colour}"' + (f' opacity="{opacity:g}"' if opacity < 1 else "") + "/>\n"


def line(path: str, colour: str, width: float = 3, opacity: float = 1) -> str:
    return flat(path, "none", opacity).replace("/>", f' stroke="{colour}" stroke-width="{width:g}"/>')


def stops(*colours: str) -> str:
    last = len(colours) - 1
    return "".join(f'<stop offset="{at / last:.2g}" stop-color="{colour}"/>' for at, colour in enumerate(colours))


def solid(path: str, colour: str, edge: float = 3) -> str:
    """Draws a shape that is lit from the upper left, with a dark outline of its own hue."""
    name = "lit" + colour[1:]
    tones = stops(shade(colour, 0.5), colour, shade(colour, -0.2))
    ink = shade(colour, -0.72) if colour != WHITE else "#4a4468"
    outline = f' stroke="{ink}" stroke-width="{edge:g}"' if edge else ""
    return (
        f'<radialGradient id="{name}" cx="34%" cy="28%" r="85%">{tones}</radialGradient>'
        f'<path d="{path}" fill="url(#{name})"{outline}/>\n'
    )


def wash(path: str, *colours: str) -> str:
    """Fills a shape with colours that blend from top to bottom."""
    name = "wash" + "".join(colour[1:] for colour in colours)
    return f'<linearGradient id="{name}" x1="0%" y1="0%" x2="0%" y2="100%">{stops(*colours)}</linearGradient>' + flat(
        path, f"url(#{name})"
    )


def stick(path: str, colour: str, width: float = 4, edge: float = 2.6) -> str:
    return line(path, shade(colour, -0.72), width + 2 * edge) + line(path, colour, width)


def shine(path: str, width: float = 4.5) -> str:
    return line(path, WHITE, width, 0.85)


def at(x: float, y: float, picture: str, scale: float = 1, turn: float = 0, flip: bool = False) -> str:
    transform = f"translate({x:g} {y:g})" + (f" rotate({turn:g})" if turn else "")
    if flip or scale != 1:
        transform += f" scale({-scale if flip else scale:g} {scale:g})"
    return f'<g transform="{transform}">\n{picture}</g>\n'


def pair(picture: str) -> str:
    """Draws a picture and its mirror image."""
    return picture + at(0, 0, picture, flip=True)


def star(colour: str = GOLD) -> str:
    return solid(spikes(5, 46, 24), colour, 4) + shine("M-12-13L-3-30", 4)


def sparkle(x: float, y: float, size: float, colour: str = WHITE) -> str:
    return at(x, y, flat("M0-10Q1.5-1.5 10 0Q1.5 1.5 0 10Q-1.5 1.5-10 0Q-1.5-1.5 0-10Z", colour), size / 10)


def face(asleep: bool = False) -> str:
    """Draws a smiling face that is 44 wide."""
    eye = (
        line("M-16-2Q-11 3-6-2", INK, 2.6)
        if asleep
        else flat(oval(-10, -2, 3.4, 4.4), INK) + flat(oval(-11, -3.6, 1.3), WHITE)
    )
    return pair(eye + flat(oval(-18, 6, 4.6, 3), "#ff6f86", 0.7)) + line("M-5 6Q0 12 5 6", INK, 2.6)


def leaf(colour: str = GREEN) -> str:
    return solid("M0 0C5-12 22-13 34-1C24 11 7 12 0 0Z", colour) + line("M3 0Q14-2.5 25-1", shade(colour, -0.35), 1.8)


def cloud(colour: str = WHITE) -> str:
    return solid("M-30 18C-52 18-50-10-32-9C-32-28-8-32 0-19C10-32 34-24 31-7C52-8 52 18 31 18Z", colour)


def sprite(name: str, theme: str = "fruit") -> str:
    """Returns one of a theme's pictures, which is 100 wide."""
    text = (ASSETS / "themes" / theme / f"{name}.svg").read_text(encoding="utf-8")
    body = re.sub(r"</?svg[^>]*>|</?defs>|<title>.*?</title>|<!--.*?-->", "", text)
    return at(-50, -50, re.sub(r'(id="|url\(#)', rf"\g<1>{theme}-{name}-", body))


def save(path: str, picture: str, width: int = 100, height: int = 100) -> None:
    """Writes a picture into the assets. Each gradient moves to the top, since SDL_image needs it before its use."""
    gradients = dict.fromkeys(re.sub(r"\n\s*", "", found) for found in GRADIENT.findall(picture))
    shapes = (text.strip() for text in GRADIENT.sub("", picture).splitlines())
    head = (
        f'<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height}" viewBox="0 0 {width} {height}"'
        ' stroke-linecap="round" stroke-linejoin="round">'
    )
    file = ASSETS / path
    file.parent.mkdir(parents=True, exist_ok=True)
    file.write_text("\n".join([head, *gradients, *filter(None, shapes), "</svg>\n"]), encoding="utf-8")
