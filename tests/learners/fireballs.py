from collections import defaultdict

dr = (-1, -1, 0, 1, 1, 1, 0, -1)
dc = (0, 1, 1, 1, 0, -1, -1, -1)


def main():
    N, M, K = map(int, input().split())
    balls = []
    for _ in range(M):
        r, c, m, s, d = map(int, input().split())
        balls.append([r - 1, c - 1, m, s, d])

    for _ in range(K):
        grid = defaultdict(list)
        for r, c, m, s, d in balls:
            nr = (r + dr[d] * s) % N
            nc = (c + dc[d] * s) % N
            grid[(nr, nc)].append((m, s, d))

        balls = []
        for (r, c), lst in grid.items():
            if len(lst) == 1:
                balls.append([r, c, *lst[0]])
                continue
            sum_m, sum_s, odd = 0, 0, 0
            for m, s, d in lst:
                sum_m += m
                sum_s += s
                odd += d % 2
            nm = sum_m // 5
            ns = sum_s // len(lst)
            if nm == 0:
                continue
            dirs = [0, 2, 4, 6] if odd == 0 or odd == len(lst) else [1, 3, 5, 7]
            for nd in dirs:
                balls.append([r, c, nm, ns, nd])

    print(sum(b[2] for b in balls))


if __name__ == "__main__":
    main()
