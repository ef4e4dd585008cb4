package io.github.secateur.contract;

import io.github.secateur.AlphaBeta;
import io.github.secateur.Minimax;

/** What {@link Minimax} and {@link AlphaBeta} promise besides. */
abstract class ExactContract extends SearcherContract implements AnswerContract, DepthContract {}
