"""The games as PettingZoo environments. They need the `pettingzoo` extra."""

try:
    from dicehall.envs.environment import env
except ModuleNotFoundError as missing:
    raise ModuleNotFoundError(
        f'dicehall.envs needs {missing.name}: in the checkout, pip install ".[pettingzoo]".'
    ) from None

__all__ = ["env"]
