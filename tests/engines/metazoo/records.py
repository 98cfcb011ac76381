"""Cards and their abilities, as a set's JSON has them."""


def card(name, type, *abilities, **fields):
    return {
        "id": name,
        "name": name,
        "type": type,
        "aura": "earth",
        "cost": 1,
        "abilities": abilities,
    } | fields


def creature(name, influence, *abilities, **fields):
    return card(name, "creature", *abilities, influence=influence, **fields)


def equipment(name, influence, *abilities, **fields):
    return card(name, "equipment", *abilities, influence=influence, **fields)


def caster(name, *abilities):
    return card(name, "caster", *abilities, influence=3, cost=3, allied=["water"])


def strategy(name, *do, **fields):
    return card(name, "strategy", on("play", *do), **fields)


def op(name, to=None, n=None, **fields):
    return {
        "op": name,
        **{key: value for key, value in (("to", to), ("n", n)) if value is not None},
        **fields,
    }


def on(trigger, *do, **fields):
    return {"on": trigger, "do": do, **fields}


def use(*do, cost=None, **fields):
    return {"cost": cost or {}, "do": do, **fields}


def static(kind, to=None, **fields):
    return {"static": kind, **({} if to is None else {"to": to}), **fields}
