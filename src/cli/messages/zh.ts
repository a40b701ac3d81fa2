import type { en } from './en.ts';

export const zh: typeof en = {
  about: '即开即玩、公平、注重隐私的益智游戏。',
  titles: {
    'Usage:': '用法：',
    'Options:': '选项：',
    'Global Options:': '通用选项：',
    'Commands:': '命令：',
  },
  commands: {
    serve: '启动应用并在浏览器中打开（默认）',
    solve: '求解一道题，或文件中的所有题',
    play: '在终端里玩游戏',
    export: '导出备份；FILE 以 .csv 结尾时导出历史表格',
    import: '把备份合并到本机数据中',
  },
  options: {
    player: '以这位玩家的身份玩；没有则新建',
    importPlayer: '单人备份要导入给哪位玩家',
    version: '显示版本',
    help: '显示此帮助',
    lang: '语言',
    port: '端口；不同端口的存档互相独立',
    noOpen: '不打开浏览器',
    pictures: '用这个文件夹里的图片玩记忆游戏',
    target: '目标数',
    all: '列出所有不同的解法',
    json: '每行输出一个 JSON 解',
    file: '每行一道题；- 表示标准输入',
  },
  unknown: (word) => `这里没有“${word}”这个命令或选项，请看 zihin --help。`,
  missing: (name) => `${name} 缺少取值。`,
  tooManyArguments: (command) => `“${command}”的参数太多。`,
  whichGame: (commands) => `请指定游戏：${commands}。`,
  noTerminal: 'zihin play 的输入和输出都必须是终端。',
  tooSmall: (needed, size) =>
    `窗口太小：需要 ${needed}，现在是 ${size}。游戏已暂停，请放大窗口，或按 Ctrl-C 退出。`,
  serving: (address) => `Zihin 已启动：${address}\n按 Ctrl-C 停止。`,
  alreadyServing: (address) => `Zihin 已在运行：${address}`,
  badPort: (text, limit) => `端口“${text}”不是 0 到 ${limit} 之间的整数。`,
  portTaken: (port) =>
    `端口 ${port} 被其他程序占用。请停止该程序，或用 --port 换一个端口（存档将另行保存）。`,
  stopFirst: (port) => `Zihin 已在端口 ${port} 上运行。要使用这些图片，请先停止它。`,
  pictureCount: (folder, count, min, max) =>
    `${folder} 里需要有 ${min} 到 ${max} 张图片（PNG、JPEG、WebP 或 GIF），现在有 ${count} 张。`,
  ownFile: (path) => `${path} 是 Zihin 自己的数据文件，请换一个文件名。`,
  nothingToExport: (folder) => `${folder} 里没有可导出的内容，未写入文件。`,
  keptEarlier: (path) => `部分数据无法读取，因此未改动 ${path}。要保存其余数据，请换一个文件名。`,
  output: '标准输出',
  otherFileError: (code) => `无法读取或写入（${code}）。`,
  fileErrors: {
    ENOENT: '文件或文件夹不存在。',
    EISDIR: '这是文件夹，不是文件。',
    ENOTDIR: '这不是文件夹。',
    EACCES: '没有访问权限。',
    ENOSPC: '磁盘已满。',
  },
};
