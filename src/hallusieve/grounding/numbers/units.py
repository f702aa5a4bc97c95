"""How units are written, and what they are in one another."""

from functools import cache
from typing import Any

# Pint's own parser takes most short words for units ("a", "in", "at"), and is slow to load.
_SPELLINGS = """
% percent pct per_cent percentage_point pp prozent; bp bps basis_point; cent ¢ pence;
$ usd dollar; € eur euro; £ gbp; ¥ jpy yen cny yuan; ₹ inr rupee; chf; cad; aud; sek; pln;
km kilometer kilometre; meter metre m; cm centimeter centimetre; mm millimeter millimetre;
mi mile; ft foot feet; inch inches; yd yard; nmi nautical_mile;
kg kilogram kilo; gram g; mg milligram; microgram mcg µg μg; lb pound; oz ounce; tonne; stone;
liter litre l; cl centiliter centilitre; ml milliliter millilitre;
gallon gal; cup; tbsp tablespoon; tsp teaspoon;
floz fl_oz fluid_ounce; pint; quart; km² km2 sq_km square_kilometer square_kilometre;
m² m2 sqm sq_m square_meter square_metre; ft² sqft sq_ft square_feet square_foot;
mi² sq_mi square_mile; hectare ha; acre; km/h kmh kph; mph miles_per_hour; m/s; knot;
°C °c ℃ celsius degrees_celsius degrees_c; °F °f ℉ fahrenheit degrees_fahrenheit degrees_f; kelvin;
ms millisecond; second sec s; minute min minuten minuto; hour hr h stunden heure hora;
day night tage jour día; week wk; month mo; year yr jahre año; decade;
byte; kB kb kilobyte; MB mb megabyte; GB gb gigabyte; TB tb terabyte;
KiB kib; MiB mib; GiB gib; TiB tib; kbit/s kbps; Mbit/s mbps; Gbit/s gbps;
watt w; kW kw kilowatt; MW mw megawatt; hp horsepower; Wh wh; kWh kwh; MWh mwh; GWh gwh;
kcal calorie; kJ kj; Hz hz; kHz khz; MHz mhz; GHz ghz; psi; bar; kPa kpa; hPa hpa
"""
UNITS = {
    spelling.replace("_", " ").lower() + plural: group.split()[0]
    for group in _SPELLINGS.split(";")
    for spelling in group.split()
    for plural in (("", "s") if len(spelling) > 2 or spelling in ("lb", "hr", "yr") else ("",))
}
CURRENCIES = frozenset(("$", "€", "£", "¥", "₹", "chf", "cad", "aud", "sek", "pln"))
MINUTES = {"second": 1 / 60, "minute": 1, "hour": 60, "day": 1440, "week": 10080}
_BINARY = {"kB": "KiB", "MB": "MiB", "GB": "GiB", "TB": "TiB"}


@cache
def conversions(source: str, target: str) -> tuple[tuple[float, float], ...]:
    """Each factor and offset that may turn the one unit into the other."""
    if source in ("cent", "") and target in CURRENCIES:
        return ((0.01, 0.0),)
    if (source in CURRENCIES and target == "cent") or (source, target) in (("", "%"), ("%", "bp")):
        return ((100.0, 0.0),)
    if (source, target) in (("%", ""), ("bp", "%")):
        return ((0.01, 0.0),)
    if source == target or {source, target} & {"", "%", "bp", "cent", *CURRENCIES}:
        return ()
    from pint import PintError

    found = []
    # A "GB" is as often 1024 "MB" as 1000.
    binary = _BINARY.get(source, source), _BINARY.get(target, target)
    for old, new in dict.fromkeys([(source, target), binary]):
        try:
            zero, one = (_registry().Quantity(x, old).to(new).magnitude for x in (0.0, 1.0))
        except PintError:
            return ()
        found.append((one - zero, zero))
    return tuple(found)


@cache
def _registry() -> Any:
    from pint import UnitRegistry

    return UnitRegistry()
