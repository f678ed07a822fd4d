import numpy as np


def stft(audio, window, hop):
    frames = 1 + -(-audio.shape[1] // hop)
    padded = np.pad(audio.astype(float), ((0, 0), (window // 2, window + hop)))
    hann = 0.5 - 0.5 * np.cos(2 * np.pi * np.arange(window) / window)
    pieces = [padded[:, t * hop : t * hop + window] * hann for t in range(frames)]
    return np.fft.rfft(pieces).transpose(1, 2, 0)
