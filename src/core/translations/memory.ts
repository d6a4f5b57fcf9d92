/** Errors and findings about the memory index. */
import type { Table } from './table';

export const memory: Table = {
  'several-sections': ['索引中有不止一个章节“{name}”。', '색인에 "{name}" 섹션이 둘 이상 있습니다.'],
  'no-such-section': ['索引中没有章节“{name}”。', '색인에 "{name}" 섹션이 없습니다.'],
  'name-by-line': ['请用行号指定：{choices}。', '줄 번호로 지정하세요: {choices}.'],
  'changed-since-preview': ['{path} 在预览之后有改动。', '{path}이(가) 미리 보기 이후 변경되었습니다.'],
  'preview-again': ['未做任何更改。请重新预览拆分。', '변경된 것은 없습니다. 분할을 다시 미리 보세요.'],
  'topic-just-created': ['别人刚刚创建了 {file}。', '방금 다른 곳에서 {file}을(를) 만들었습니다.'],
  'index-unchanged': ['{name} 未被更改。请重试。', '{name}은(는) 그대로입니다. 다시 시도하세요.'],
  'memory-index-missing': ['{index} 不存在。', '{index}이(가) 없습니다.'],
  'memory-orphan': [
    '没有链接指向 {name}，智能体不会找到它。',
    '{name}(으)로 가는 링크가 없어 에이전트가 찾지 못합니다.',
  ],
  'limit-in-lines': ['{lines} 行', '{lines}줄'],
  'limit-in-characters': ['{characters} 个字符', '{characters}자'],
  'memory-over-limit': [
    '加载到这里为止，上限是 {limit}：智能体看不到最后 {count} 行。',
    '한도인 {limit}에서 로드가 멈춥니다. 에이전트는 마지막 {count}줄을 보지 못합니다.',
  ],
  'memory-over-bytes': [
    '索引在这里超过了文档所述的 {bytes} 字节上限。只有按字符计数时它才会完整加载。',
    '여기서 색인이 문서상 한도인 {bytes}바이트를 넘습니다. 글자 수로 세는 동안에만 전부 로드됩니다.',
  ],
  'no-memory-index': ['{places} 处没有记忆索引。', '{places}에 메모리 색인이 없습니다.'],
  'name-memory-index': ['请用 {file} 指定一个。', '{file}(으)로 지정하세요.'],
  'memory-broken-link': ['{file} 不存在。', '{file}이(가) 없습니다.'],
  'memory-link-outside': [
    '{file} 在项目及其记忆文件夹之外，因此不会被检查或搜索。',
    '{file}은(는) 프로젝트와 메모리 폴더 밖에 있어 검사하거나 검색하지 않습니다.',
  ],
  'memory-too-many-topics': [
    '它指向的文件超过 {limit} 个；其余的未检查。',
    '{limit}개가 넘는 파일로 이어집니다. 나머지는 검사하지 않습니다.',
  ],
};
