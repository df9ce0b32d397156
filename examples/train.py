"""Trains a Colt Express player with PPO, on a CPU in a few minutes, and measures its edge.

pip install ".[train]"
cd examples
python train.py
sundown sim colt-express --bots train:Trained,easy,easy,easy
"""

import argparse
from functools import cache

import numpy as np
import torch
from sb3_contrib import MaskablePPO
from stable_baselines3.common.env_util import make_vec_env

import sundown

GAME, PLAYERS, MODEL = "colt-express", 4, "trained.zip"

torch.set_num_threads(1)  # The network is too small to gain from more.


def train(steps: int) -> None:
    tables = make_vec_env(
        lambda: sundown.adapters.gymnasium.env(GAME, PLAYERS, opponents="random"), n_envs=32
    )
    model = MaskablePPO(
        "MultiInputPolicy", tables, n_steps=128, batch_size=512, n_epochs=4, learning_rate=1e-3,
        gamma=1.0, ent_coef=0.01, seed=1, verbose=1, device="cpu",
    )  # fmt: skip
    model.learn(steps, log_interval=10).save(MODEL)


@cache
def trained_model() -> MaskablePPO:
    return MaskablePPO.load(MODEL, device="cpu")


class Trained(sundown.Bot):
    def decide(self, seen: sundown.Observation) -> int:
        mask = np.zeros(seen.game.num_actions, np.int8)
        mask[seen.legal_actions] = 1
        given = {"observation": np.array(seen.features, np.float32), "action_mask": mask}
        return int(trained_model().predict(given, action_masks=mask, deterministic=True)[0])


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description="Train a Colt Express player, and measure it.")
    parser.add_argument("--steps", type=int, default=300_000)
    train(parser.parse_args().steps)
    line_up = ["train:Trained"] + ["random"] * (PLAYERS - 1)
    found = sundown.lab.simulate(sundown.load(GAME, PLAYERS), line_up, games=1000)["bots"][0]
    low, high = found["interval"]
    print(f"It wins {found['win_share']:.1%} ({low:.1%} to {high:.1%}); even is {1 / PLAYERS:.0%}.")
