"""Who the twelve figures are: what each looks like, wears and holds."""

from collections.abc import Callable
from typing import NamedTuple

from . import cloth, faces, hair, headwear, props
from .cloth import Livery, Pattern
from .faces import BROWN, FAIR, OLIVE

SILVER, FLAXEN, AUBURN, CHESTNUT, RAVEN = "#e4e2df", "#e9c26c", "#b9582a", "#7d4a28", "#3a3442"


class Figure(NamedTuple):
    face: faces.Face
    hairstyle: hair.Style
    hair_colour: str
    headwear: Callable[[Livery], str]
    prop: Callable[[Livery], str]
    breast: Pattern
    sleeve: Pattern
    beard: hair.Beard | None = None
    looks_left: bool = False


FIGURES = {
    "KS": Figure(
        faces.man(FAIR),
        hair.rolled,
        SILVER,
        headwear.spired_crown,
        props.sword,
        cloth.chevrons,
        cloth.lattice,
        hair.FLOWING,
        looks_left=True,
    ),
    "KH": Figure(
        faces.man(FAIR),
        hair.curled,
        AUBURN,
        headwear.arched_crown,
        props.sceptre,
        cloth.lattice,
        cloth.scales,
        hair.ROUND,
    ),
    "KD": Figure(
        faces.profile(OLIVE),
        hair.rolled,
        CHESTNUT,
        headwear.rayed_crown,
        props.axe,
        cloth.scales,
        cloth.harlequin,
        hair.JUTTING,
    ),
    "KC": Figure(
        faces.man(BROWN),
        hair.waved,
        SILVER,
        headwear.trefoil_crown,
        props.orb_staff,
        cloth.harlequin,
        cloth.sprigs,
        hair.FORKED,
        looks_left=True,
    ),
    "QS": Figure(
        faces.woman(FAIR), hair.flowing, RAVEN, headwear.pointed_diadem, props.lily, cloth.lattice, cloth.harlequin
    ),
    "QH": Figure(
        faces.woman(FAIR),
        hair.flowing,
        FLAXEN,
        headwear.heart_coronet,
        props.rose,
        cloth.chevrons,
        cloth.lattice,
        looks_left=True,
    ),
    "QD": Figure(
        faces.woman(BROWN),
        hair.netted,
        RAVEN,
        headwear.fan_tiara,
        props.fan,
        cloth.scales,
        cloth.sprigs,
        looks_left=True,
    ),
    "QC": Figure(
        faces.woman(OLIVE), hair.braided, AUBURN, headwear.pearl_coronet, props.tulip, cloth.harlequin, cloth.scales
    ),
    "JS": Figure(faces.profile(OLIVE), hair.waved, RAVEN, headwear.helmet, props.pennant, cloth.scales, cloth.stripes),
    "JH": Figure(
        faces.profile(FAIR),
        hair.rolled,
        FLAXEN,
        headwear.beret,
        props.halberd,
        cloth.lattice,
        cloth.stripes,
        looks_left=True,
    ),
    "JD": Figure(
        faces.man(FAIR),
        hair.curled,
        CHESTNUT,
        headwear.turreted_cap,
        props.trumpet,
        cloth.harlequin,
        cloth.stripes,
        hair.MOUSTACHE,
    ),
    "JC": Figure(
        faces.man(OLIVE),
        hair.rolled,
        CHESTNUT,
        headwear.hunting_cap,
        props.arrow,
        cloth.chevrons,
        cloth.stripes,
        looks_left=True,
    ),
}
