"""The benchmark's bar chart."""

from html import escape


def bar_chart(rates):
    scale = 330 / max(rates.values())
    bars = []
    for index, (name, rate) in enumerate(rates.items()):
        y, colour = 40 + 30 * index, "#1b7a5e" if name.startswith("Ligretto") else "#8a949b"
        bars.append(
            f'<text x="290" y="{y + 15}" text-anchor="end">{escape(name)}</text>'
            f'<rect x="300" y="{y}" width="{rate * scale:.0f}" height="20" rx="3" fill="{colour}"/>'
            f'<text x="{306 + rate * scale:.0f}" y="{y + 15}">{rate:,.0f}</text>\n'
        )
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 700 {50 + 30 * len(rates)}" '
        'font-family="sans-serif" font-size="14"><rect width="100%" height="100%" fill="#fff"/>\n'
        f'<text x="300" y="24" font-weight="bold">Moves a second</text>\n{"".join(bars)}</svg>\n'
    )
